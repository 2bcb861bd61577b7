"""The matters that a card can settle, each under the name that the grammar gives as its `fact`."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from judge.ask.riftbound.questions.printed.subjects import Subject


class Fact(NamedTuple):
    """One that `is_firm` holds whatever story comes with the question."""

    holds: bool | None
    why: str = ""
    rule: str | None = None
    is_firm: bool = False


Settle = Callable[[Subject], Fact | None]


class Matter(NamedTuple):
    """The question as it is put plainly, for the opposite answer, and for no yes or no.

    It makes sense only `of` an ability with those traits. `settle` gives None if it cannot tell.
    """

    settle: Settle
    asks: str
    opposite: str
    open: str
    of: str


MATTERS: dict[str, Matter] = {}


def fact(
    asks: str, opposite: str = "", open: str = "", *, of: str = ""
) -> Callable[[Settle], Settle]:
    def listed(settle: Settle) -> Settle:
        MATTERS[settle.__name__] = Matter(settle, asks, opposite, open, of)
        return settle

    return listed


def yes(why: str, rule: str | None = None, *, is_firm: bool = False) -> Fact:
    """What is allowed in general may still be ruled out by a story."""
    return Fact(True, why, rule, is_firm)


def no(why: str, rule: str | None = None, *, is_firm: bool = True) -> Fact:
    return Fact(False, why, rule, is_firm)
