"""Answering an engine's decisions during one line."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import islice
from typing import Any

from judge.faults import InputError
from judge.games.decisions import Answer, Decision, May
from judge.games.protocol import CannotTell
from judge.games.stage import AnyStage
from judge.library.script import read_answer

MAX_OPTIONS = 100

# Which decision of a line: its player, its question, and how often that was asked before.
Moment = tuple[str, str, int]


class Unanswered(Exception):
    """A decision needs the player. Its options are spelt at once, while the position is alive."""

    def __init__(self, moment: Moment, decision: Decision[Any]) -> None:
        self.moment = moment
        self.decision = decision
        options, self.more = _options(decision, MAX_OPTIONS)
        self.options = tuple(dict.fromkeys(map(decision.spell, options)))


class NotAnAnswer(Exception):
    """The answer given is not legal. If it was `meant` for this decision, a file can say so."""

    def __init__(self, decision: Decision[Any], answer: Answer) -> None:
        self.decision = decision
        self.meant = decision.concerns(answer)


class Decider:
    """Uses the answer `given` for a moment, or else one that is `waiting`, as a file would.

    `choices` collects what was decided, with an answer to each moment.
    """

    def __init__(
        self, stage: AnyStage, given: Mapping[Moment, str], waiting: Iterable[Answer] = ()
    ) -> None:
        self.stage = stage
        self.given = given
        self.waiting = list(waiting)
        self.choices: dict[Moment, str] = {}
        self._asked: Counter[tuple[str, str]] = Counter()

    def decide(self, decision: Decision[Any]) -> Any:
        question = (decision.player, decision.question)
        moment = (*question, self._asked[question])
        self._asked[question] += 1
        if moment in self.given:
            answer = read_answer(self.given[moment], self.stage)
            if not takes(decision, answer):
                raise NotAnAnswer(decision, answer)
            self.waiting.insert(0, answer)
        for index, answer in enumerate(self.waiting):
            if reply := decision.read(answer):
                self.waiting[index : index + 1] = [reply.rest] if reply.rest else []
                self.choices[moment] = self._spelt(decision, reply.value) or answer.text
                return reply.value
        if any(takes(decision, answer) for answer in self.waiting):
            self.choices[moment] = decision.spell(True)
            return True
        return self.unanswered(moment, decision)

    def unanswered(self, moment: Moment, decision: Decision[Any]) -> Any:
        value, is_forced = default(decision)
        if not is_forced:
            raise Unanswered(moment, decision)
        return value

    def _spelt(self, decision: Decision[Any], value: object) -> str | None:
        """The engine's own words for an answer, if they mean that answer and no other."""
        text = decision.spell(value)
        with suppress(InputError):
            reply = decision.read(read_answer(text, self.stage))
            return text if reply and reply.value == value else None
        return None


class Repeater(Decider):
    """Plays a line again. Options that were alike may have been named since: the first stands."""

    def unanswered(self, moment: Moment, decision: Decision[Any]) -> Any:
        return default(decision)[0]


def takes(decision: Decision[Any], answer: Answer) -> bool:
    """Whether the answer settles the decision, if only by implying a yes."""
    implied = isinstance(decision, May) and decision.implied_by(answer)
    return implied or decision.read(answer) is not None


def default(decision: Decision[Any]) -> tuple[Any, bool]:
    """What the line presumed or else the first option, and whether that needs no answer."""
    if decision.presumed:
        return decision.presumed.value, True
    options, more = _options(decision, 1)
    if not (options or more):
        raise CannotTell(f"The engine found no legal answer to: {decision.question}")
    return next(iter(options), None), not more


def _options(decision: Decision[Any], limit: int) -> tuple[list[Any], bool]:
    """The first options, and whether there may be more."""
    found: list[Any] = []
    try:
        found.extend(islice(decision.options(), limit + 1))
    except CannotTell:
        # There are too many to search, but a player can still name one.
        return found[:limit], True
    return found[:limit], len(found) > limit
