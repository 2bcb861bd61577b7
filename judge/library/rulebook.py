"""A game's editions, and its rules by stable name."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import field
from datetime import date

from judge.frozen import frozen_keyed
from judge.library import compiled, shipped
from judge.library.files import read_data
from judge.names import Names


@frozen_keyed
class Period:
    """An edition of the rules, or an official FAQ that changed them in mid-edition."""

    name: str
    edition: str
    effective: date
    aliases: tuple[str, ...] = ()
    releases: tuple[str, ...] = ()
    rules: Mapping[str, bool] = field(default_factory=dict)


@frozen_keyed
class Rule:
    """Our own one-sentence digest of a rule, and its number in each edition that has it.

    An `assumption` is our own reading, where the game's text is silent or unclear.
    `asked_as` are the ways in which people ask for it.
    """

    digest: str
    assumption: bool = False
    numbers: Mapping[str, str] = field(default_factory=dict)
    asked_as: tuple[str, ...] = ()


@frozen_keyed
class Announced:
    """An edition that the publisher has given a date for, and that we have not read."""

    name: str
    effective: date


@frozen_keyed
class _Editions:
    periods: tuple[Period, ...]
    announced: Announced | None = None


@compiled.for_each_game("editions")
def _editions(game: str) -> _Editions:
    found: _Editions = read_data(shipped.RULINGS / game / "editions.yaml", _Editions)
    return found


def announced(game: str) -> Announced | None:
    return _editions(game).announced


def periods(game: str) -> tuple[Period, ...]:
    """The game's rules periods, oldest first."""
    return _editions(game).periods


def first_days(games: Iterable[str]) -> Names[date]:
    """The day on which each period began, by its name, an alias, or its edition's number."""
    known = [period for game in games for period in periods(game)]
    days: Names[date] = Names("edition")
    for period in known:
        for name in (period.name, *period.aliases):
            days.add(name, period.effective)
    for period in known:
        if period.edition not in days:
            days.add(period.edition, period.effective)
    return days


def period_on(game: str, day: date) -> Period:
    """The period in force. A day before the first period plays the first."""
    begun = [period for period in periods(game) if period.effective <= day]
    return begun[-1] if begun else periods(game)[0]


@compiled.for_each_game("rules")
def rules(game: str) -> Mapping[str, Rule]:
    """The game's rules by the stable names that events and refusals cite."""
    return compiled.Packed(read_data(shipped.RULINGS / game / "rules.yaml", Mapping[str, Rule]))


@compiled.for_each_game("assumptions")
def assumptions(game: str) -> tuple[str, ...]:
    """The names of the rules that are readings of our own."""
    return tuple(str(name) for name, rule in rules(game).items() if rule.assumption)
