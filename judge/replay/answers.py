"""Answering an engine's decisions on one branch."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice
from typing import Any

from judge.games.decisions import Answer, Decision, May
from judge.games.protocol import CannotTell, Reason

MAX_BRANCHES = 5000

# How a decision was settled, in a form that also works on a rebuilt position.
Pick = Callable[[Decision[Any]], Any]


@dataclass(frozen=True)
class Waiting:
    """An answer that has not met its decision yet, with the step that gave it."""

    answer: Answer
    step: int
    because: Reason | None = None


class AnswerAllowed(Exception):
    """An answer that a step calls refused is legal."""

    def __init__(self, waiting: Waiting) -> None:
        self.waiting = waiting


class Answers:
    """Uses the file's answers where one fits, and otherwise follows `path` through the forks.

    Past the end of the path it takes the first option. `forks` gives the number of options at
    each fork met, from which the caller finds the other branches.
    """

    def __init__(self, path: tuple[int, ...]) -> None:
        self.path = path
        self.waiting: list[Waiting] = []
        self.to_refuse: list[Waiting] = []
        self.refused: list[tuple[Waiting, Decision[Any]]] = []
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
                raise AnswerAllowed(waiting)
            self.to_refuse.remove(waiting)
            self.refused.append((waiting, decision))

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
        options = list(islice(decision.options(), MAX_BRANCHES + 1))
        if not options:
            raise CannotTell(f"The engine found no legal answer to: {decision.question}")
        index = 0
        if len(options) > 1:
            index = self.path[len(self.forks)] if len(self.forks) < len(self.path) else 0
            # Under other rules than those it was found with, a path can run off the options.
            index = min(index, len(options) - 1)
            self.forks.append(len(options))
            self.branch.append(decision.spell(options[index]))
        return lambda again: next(islice(again.options(), index, None))


def _reading(answer: Answer) -> Pick:
    def pick(decision: Decision[Any]) -> Any:
        reply = decision.read(answer)
        assert reply, "the same answers give the same game"
        return reply.value

    return pick
