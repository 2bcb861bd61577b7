"""A game through time: which cards and rules are in force on a day."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date
from functools import cache
from typing import Any, Literal

from judge.games import engine
from judge.games.protocol import CannotTell, Card, why_unsupported
from judge.library.cards import pool
from judge.library.errata import Errata, Erratum, shipped_errata
from judge.library.rulebook import period_on, periods


@dataclass(frozen=True)
class Change:
    """One erratum to a card, one rule switch turned on or off, or the release of one set."""

    kind: Literal["card", "rule", "set"]
    name: str
    source: str
    effective: date
    note: str


@dataclass(frozen=True)
class InForce:
    """The cards and rules of one day: the `Setting` that an engine plays under."""

    edition: str
    cards: Mapping[str, Card]
    switches: frozenset[str]
    unreleased: Mapping[str, date]

    def card(self, name: str) -> Card:
        card = self.cards[name]
        if card.set in self.unreleased:
            raise CannotTell(f"{name} is not released until {self.unreleased[card.set]}.")
        if not card.supported:
            cause = f"{name} is unsupported: the engine does not know its abilities."
            raise CannotTell(f"{cause} {why_unsupported(card) or ''}".strip())
        return card

    def follows(self, switch: str) -> bool:
        return switch in self.switches

    def taking(self, change: Change, other: InForce) -> InForce:
        """This setting, with the one thing that `change` names as it is in `other`."""
        if change.kind == "set":
            waiting = {name: day for name, day in self.unreleased.items() if name != change.name}
            waiting |= {name: day for name, day in other.unreleased.items() if name == change.name}
            return replace(self, unreleased=waiting)
        if change.kind == "card":
            return replace(self, cards={**self.cards, change.name: other.cards[change.name]})
        switch = {change.name}
        return replace(self, switches=(self.switches - switch) | (other.switches & switch))


def changes_in(errata: Errata) -> list[Change]:
    switches, source, day = engine(errata.game).switches, errata.name, errata.effective
    rules = ((name, switches[name][0 if on else 1]) for name, on in errata.rules.items())
    return [
        *(Change("rule", name, source, day, note) for name, note in rules),
        *(Change("card", name, source, day, one.note) for name, one in errata.cards.items()),
    ]


class Timeline:
    """The shipped editions and errata of a game, with any further errata on top."""

    def __init__(self, game: str, further: Iterable[Errata] = ()) -> None:
        self.game = game
        self.further = tuple(further)
        first, *later = periods(game)
        self._first = first
        editions = [Errata(game, one.name, one.effective, {}, one.rules) for one in later]
        everything = [*editions, *shipped_errata(game), *self.further]
        self._errata = sorted(everything, key=lambda errata: errata.effective)
        self.days = sorted({date.min, *(errata.effective for errata in self._errata)})
        self._in_force: dict[date, InForce] = {}

    def on(self, day: date) -> InForce:
        since = max(start for start in self.days if start <= day)
        if since not in self._in_force:
            self._in_force[since] = self._build(since)
        return self._in_force[since]

    def changes(self) -> list[Change]:
        """Every change to the sets, the rules and the cards, oldest first."""
        found = [
            Change("set", name, period.name, period.effective, "Its cards can be played.")
            for period in periods(self.game)[1:]
            for name in period.releases
        ]
        found += [change for errata in self._errata for change in changes_in(errata)]
        return sorted(found, key=lambda change: change.effective)

    def erratum(self, change: Change) -> Erratum:
        """The erratum behind a change to a card."""
        its = (
            one
            for one in self._errata
            if (one.name, one.effective) == (change.source, change.effective)
        )
        return next(one.cards[change.name] for one in its if change.name in one.cards)

    def _build(self, day: date) -> InForce:
        cards: dict[str, Any] = dict(pool(self.game).cards)
        switches = dict(self._first.rules)
        for errata in self._errata:
            if errata.effective <= day:
                switches.update(errata.rules)
                for name, erratum in errata.cards.items():
                    cards[name] = replace(cards[name], **erratum.fields)
        coming = [period for period in periods(self.game)[1:] if period.effective > day]
        return InForce(
            edition=period_on(self.game, day).edition,
            cards=cards,
            switches=frozenset(name for name, on in switches.items() if on),
            unreleased={name: period.effective for period in coming for name in period.releases},
        )


@cache
def timeline(game: str) -> Timeline:
    """The game's timeline as shipped."""
    return Timeline(game)
