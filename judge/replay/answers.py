"""Answering an engine's decisions on one branch."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from judge.faults import line_of, quoted
from judge.frozen import frozen
from judge.games.decisions import Among, Answer, Decision, May
from judge.games.protocol import CannotTell, Reason
from judge.replay.results import FailedBy, Failure

MAX_BRANCHES = 5000

# How a decision was settled, in a form that also works on a rebuilt position.
Pick = Callable[[Decision[Any]], Any]
# What branches share: the survey of each decision, under its number and the forks before it.
Surveys = dict[tuple[int, tuple[int, ...]], list[int]]


@frozen
class Waiting:
    """An answer that has not met its decision yet, with the step that gave it."""

    answer: Answer
    step: int
    because: Reason | None = None


class Failed(Exception):
    """Ends a branch."""

    def __init__(self, failure: Failure) -> None:
        self.failure = failure


def allowed(text: str, step: int) -> Failed:
    """For a line or an answer that a step calls refused."""
    message = f"{quoted(text)} should be refused, but the rules allow it."
    return Failed(Failure(FailedBy.NOT_REFUSED, step, line_of(text), message))


class Answers:
    """Uses the file's answers where one fits, and otherwise follows `path` through the forks.

    Past the end of the path it takes the first option. `forks` gives the number of options at
    each fork met, from which the caller finds the other branches.
    """

    def __init__(self, path: tuple[int, ...], surveys: Surveys) -> None:
        self.path = path
        self._surveys = surveys
        self._asked = 0
        self._taken: tuple[int, ...] = ()
        self.waiting: list[Waiting] = []
        self.to_refuse: list[Waiting] = []
        # Those to refuse that a decision has turned down. Later ones in the step must do so too.
        self.refused: dict[Waiting, Decision[Any]] = {}
        self.forks: list[int] = []
        self.branch: list[str] = []
        self.picks: list[Pick] = []

    def decide(self, decision: Decision[Any]) -> Any:
        self._test_refusals(decision)
        pick = self._from_file(decision) or self._from_path(decision)
        self.picks.append(pick)
        return pick(decision)

    def _test_refusals(self, decision: Decision[Any]) -> None:
        for waiting in [one for one in self.to_refuse if decision.concerns(one.answer)]:
            if decision.read(waiting.answer):
                raise allowed(waiting.answer.text, waiting.step)
            if waiting not in self.refused or _offers_any(decision, waiting.answer):
                self.refused[waiting] = decision

    def _from_file(self, decision: Decision[Any]) -> Pick | None:
        for index, waiting in enumerate(self.waiting):
            if reply := decision.read(waiting.answer):
                rest = [Waiting(reply.rest, waiting.step)] if reply.rest else []
                self.waiting[index : index + 1] = rest
                return _reading(waiting.answer)
        if isinstance(decision, May) and any(decision.implied_by(w.answer) for w in self.waiting):
            return lambda _: True
        if decision.presumed:
            return lambda again: again.presumed and again.presumed.value
        return None

    def _from_path(self, decision: Decision[Any]) -> Pick:
        self._asked += 1
        key = (self._asked, self._taken)
        survey = self._surveys[key] = self._surveys.get(key) or decision.survey(MAX_BRANCHES + 1)
        if not survey:
            raise CannotTell(f"The engine found no legal answer to: {decision.question}")
        options, index = decision.recall(survey), 0
        if len(options) > 1:
            index = self.path[len(self.forks)] if len(self.forks) < len(self.path) else 0
            # Under other rules than those it was found with, a path can run off the options.
            index = min(index, len(options) - 1)
            self.forks.append(len(options))
            self._taken += (index,)
            self.branch.append(decision.spell(options[index]))
        return lambda again: again.recall(survey)[index]


def _offers_any(decision: Decision[Any], answer: Answer) -> bool:
    """Whether the decision is about something that the answer names, and so the one to cite."""
    among = decision.among if isinstance(decision, Among) else ()
    return any(key in option.keys for key in answer.keys for option in among)


def _reading(answer: Answer) -> Pick:
    def pick(decision: Decision[Any]) -> Any:
        reply = decision.read(answer)
        assert reply, "the same answers give the same game"
        return reply.value

    return pick
