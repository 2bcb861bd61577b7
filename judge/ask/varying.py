"""Playing a question in each way that it leaves open, and making one answer of them all."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import count
from typing import TypeVar

from judge.ask.situations import Trace

T = TypeVar("T")

MOST_VARIANTS = 90
WORDS = {True: "yes", False: "no"}


class Way(Enum):
    """What the options of something open are to the answer."""

    FIRST = auto()  # the likeliest that agrees with the story is what was meant
    ANY = auto()  # the asker would arrange it so, if that lets it happen
    BEST = auto()  # the same, but a no needs every one of them to be played
    ALL = auto()  # they must agree, or else the answer depends on it
    EVERY = auto()  # the same, and every one of them must be played


@dataclass(frozen=True)
class Outcome:
    """What one variant came to. It `holds` or not, or with None there is more to say than that."""

    holds: bool | None
    question: str
    why: str
    rules: tuple[str, ...]
    trace: Trace
    assumed: tuple[str, ...] = ()
    depends_on: str | None = None
    is_negated: bool = False  # the question is whether something fails to happen
    figure: str = ""  # what answers a question of how much
    is_tentative: bool = False  # a no for which nothing in the story is to blame

    @property
    def is_possible(self) -> bool:
        return self.holds is not None and self.holds != self.is_negated


@dataclass
class Undecided(Exception):
    way: Way
    about: str
    options: list[str]


class TooOpen(Exception):
    """Nothing is to be said, whatever the other variants come to."""


class Variant:
    """One way to settle, in turn, each thing that is open.

    With no path, the likeliest is taken of whatever has one.
    """

    def __init__(self, path: tuple[int, ...] | None) -> None:
        self._path = iter(path or ())
        self._is_hasty = path is None

    def pick(self, way: Way, options: Mapping[str, T], about: str = "") -> T:
        """The options are named as they would follow "if" in an answer."""
        is_settled = len(options) == 1 or (self._is_hasty and way in (Way.FIRST, Way.ANY))
        index = 0 if is_settled else next(self._path, None)
        if index is None:
            raise Undecided(way, about, list(options))
        return list(options.values())[index]


def vary(play: Callable[[Variant], Outcome | None]) -> Outcome | None:
    """`play` gives None for a variant that cannot be staged, or that belies the story."""
    tries = count()

    def settled(path: tuple[int, ...]) -> Outcome | None:
        if next(tries) > MOST_VARIANTS:
            raise TooOpen
        try:
            return play(Variant(path))
        except Undecided as caught:
            open_ = caught
        each = ((name, settled((*path, n))) for n, name in enumerate(open_.options))
        return _combined(open_, ((name, one) for name, one in each if one))

    try:
        return settled(())
    except TooOpen:
        return None


def _unless_belied(
    open_: Undecided, likeliest: Outcome, others: Iterator[tuple[str, Outcome]]
) -> Outcome:
    """A tentative no may be only because we guessed wrongly at something that has a name."""
    if likeliest.is_tentative and open_.about:
        for name, other in others:
            if other.is_possible:
                why = f"If {open_.options[0]}: {likeliest.why} If {name}: {other.why}"
                return replace(
                    likeliest, holds=None, why=why, depends_on=open_.about, is_tentative=False
                )
    return likeliest


def _combined(open_: Undecided, outcomes: Iterator[tuple[str, Outcome]]) -> Outcome | None:
    found: dict[str, Outcome] = {}
    is_wished = open_.way in (Way.ANY, Way.BEST)
    for name, outcome in outcomes:
        if open_.way is Way.FIRST:
            return _unless_belied(open_, outcome, outcomes)
        if is_wished and outcome.is_possible:
            return outcome
        found[name] = outcome
    if not found or (open_.way in (Way.BEST, Way.EVERY) and len(found) < len(open_.options)):
        return None
    first = next(iter(found.values()))
    if is_wished:
        return next((one for one in found.values() if one.holds is None), first)
    by_answer = {(one.holds, one.figure): (name, one) for name, one in reversed(found.items())}
    if len(by_answer) == 1:
        return first
    cases = (
        f"If {name}{f', {WORDS[one.holds]}' if one.holds is not None else ''}: {one.why}"
        for name, one in sorted(by_answer.values(), key=lambda case: list(found).index(case[0]))
    )
    rules = tuple(dict.fromkeys(rule for _, one in by_answer.values() for rule in one.rules[:2]))
    return replace(first, holds=None, why=" ".join(cases), rules=rules, depends_on=open_.about)


def with_yes_or_no(holds: bool | None, why: str) -> str:
    return why if holds is None else f"{WORDS[holds].title()}. {why}"
