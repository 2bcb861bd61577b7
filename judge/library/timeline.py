"""A game through time: which cards and rules are in force on a day."""

from __future__ import annotations

from bisect import bisect_right
from collections import ChainMap
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date
from functools import cache, cached_property, partial
from typing import Any, Literal

from judge.frozen import frozen
from judge.games import engine
from judge.games.protocol import CannotTell, Card, why_unsupported
from judge.library.cards import Pool, pool
from judge.library.errata import Errata, Erratum, shipped_errata
from judge.library.lazy import Lazy
from judge.library.rulebook import Announced, announced, period_on, periods


@frozen
class Change:
    """One erratum to a card, one rule switch turned on or off, or the release of one set."""

    kind: Literal["card", "rule", "set"]
    name: str
    source: str
    effective: date
    note: str


@frozen
class Unplayed:
    """Days on which a card, or with no `card` the rules, are newer than what the engine plays.

    They run from `since` up to but not including `until`, and `cause` says how we know. An
    announcement has the `fingerprint` of its wording.
    """

    card: str | None
    since: date
    until: date | None
    cause: str
    fingerprint: str | None = None


def _under(errata: Errata, earlier: Mapping[str, Card], name: str) -> Card:
    card: Any = earlier[name]
    is_changed = name in errata.cards and errata.cards[name].fields
    found: Card = replace(card, **errata.cards[name].fields) if is_changed else card
    return found


@dataclass(frozen=True, eq=False)
class InForce:
    """The cards and rules of one day: the `Setting` that an engine plays under.

    `unplayed` has the cause for each card, and under None for the rules, that we know to be newer.
    `compiled` names the cards that are played as we read them from an imported text.
    """

    edition: str
    cards: Mapping[str, Card]
    switches: frozenset[str]
    unreleased: Mapping[str, date]
    pool: Pool
    unplayed: Mapping[str | None, str]
    compiled: frozenset[str]

    def is_read(self, name: str) -> bool:
        """Whether a card is played as we read it from an imported text."""
        return name in self.compiled or self.pool.is_catalogued(name)

    def card(self, name: str) -> Card:
        card = self.cards[name]
        if card.set in self.unreleased:
            raise CannotTell(f"{name} is not released until {self.unreleased[card.set]}.")
        if name in self.unplayed:
            raise CannotTell(self.unplayed[name])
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
            return self.with_cards({change.name: other.cards[change.name]})
        switch = {change.name}
        return replace(self, switches=(self.switches - switch) | (other.switches & switch))

    def with_cards(self, cards: Mapping[str, Card]) -> InForce:
        layers: list[Any] = [cards, self.cards]
        return replace(self, cards=ChainMap(*layers))


def changes_in(errata: Errata) -> list[Change]:
    switches, source, day = engine(errata.game).switches, errata.name, errata.effective
    rules = ((name, switches[name][0 if on else 1]) for name, on in errata.rules.items())
    return [
        *(Change("rule", name, source, day, note) for name, note in rules),
        *(Change("card", name, source, day, one.note) for name, one in errata.cards.items()),
    ]


class Timeline:
    """The shipped editions and errata of a game, with any further errata on top.

    `cards` may have more than those that ship, of which some may be `compiled`.
    """

    def __init__(
        self,
        game: str,
        further: Iterable[Errata] = (),
        unplayed: Iterable[Unplayed] = (),
        cards: Pool | None = None,
        compiled: Iterable[str] = (),
    ) -> None:
        self.pool = cards or pool(game)
        self.compiled = frozenset(compiled)
        self.game = game
        self.further = tuple(further)
        self.unplayed = tuple(unplayed)
        first, *later = periods(game)
        self._first = first
        editions = [Errata(game, one.name, one.effective, {}, one.rules) for one in later]
        everything = [*editions, *shipped_errata(game), *self.further]
        self.errata = sorted(everything, key=lambda errata: errata.effective)
        ends = [day for one in self.unplayed for day in (one.since, one.until) if day]
        ends += [coming.effective] if (coming := announced(game)) else []
        self.days = sorted({date.min, *(errata.effective for errata in self.errata), *ends})
        self._in_force: dict[date, InForce] = {}

    def on(self, day: date) -> InForce:
        since = self.days[bisect_right(self.days, day) - 1]
        if since not in self._in_force:
            self._in_force[since] = self._build(since)
        return self._in_force[since]

    @cached_property
    def as_played(self) -> Timeline:
        """This timeline as far as the engine knows it, with no word of any newer text."""
        return self.having(self.further, ()) if self.unplayed else self

    @property
    def has_unplayed_edition(self) -> bool:
        """Under one, nothing is replayed, so the store cannot tell what a ruling consults."""
        return any(one.card is None for one in self.unplayed)

    def having(self, further: Iterable[Errata], unplayed: Iterable[Unplayed]) -> Timeline:
        """The same cards, under other errata and doubts."""
        return Timeline(self.game, further, unplayed, self.pool, self.compiled)

    def unread_edition(self, day: date) -> Announced | None:
        """An announced edition that is out by a day, unless adopted errata carry it out."""
        coming = announced(self.game)
        if not coming or day < coming.effective:
            return None
        known = (one for one in self.further if one.edition and one.effective >= coming.effective)
        return None if any(one.effective <= day for one in known) else coming

    def changes_on(self, day: date) -> list[Change]:
        return [change for change in self.changes if change.effective == day]

    def changes_between(self, first: date, last: date) -> list[Change]:
        """Those after one day, up to and including another."""
        return [change for change in self.changes if first < change.effective <= last]

    def changes_to(self, card: str) -> list[Change]:
        """One card's errata, oldest first."""
        its = (one for one in self.errata if card in one.cards)
        return [Change("card", card, one.name, one.effective, one.cards[card].note) for one in its]

    @cached_property
    def changes(self) -> list[Change]:
        """Every change to the sets, the rules and the cards, oldest first."""
        found = [
            Change("set", name, period.name, period.effective, "Its cards can be played.")
            for period in periods(self.game)[1:]
            for name in period.releases
        ]
        found += [change for errata in self.errata for change in changes_in(errata)]
        return sorted(found, key=lambda change: change.effective)

    def erratum(self, change: Change) -> Erratum:
        """The erratum behind a change to a card."""
        its = (
            one
            for one in self.errata
            if (one.name, one.effective) == (change.source, change.effective)
        )
        return next(one.cards[change.name] for one in its if change.name in one.cards)

    @cached_property
    def _cards(self) -> dict[date, Mapping[str, Card]]:
        """Each day builds on the one before, so a card that has not changed is one object."""
        cards = self.pool.cards
        by_day = {date.min: cards}
        for errata in (one for one in self.errata if one.cards):
            cards = by_day[errata.effective] = Lazy(self.pool.cards, partial(_under, errata, cards))
        return by_day

    def _build(self, day: date) -> InForce:
        switches = dict(self._first.rules)
        compiled = set(self.compiled)
        for errata in (one for one in self.errata if one.effective <= day):
            switches.update(errata.rules)
            if errata.is_compiled:
                compiled.update(errata.cards)
            elif errata in self.further:
                compiled -= {
                    name for name in errata.cards if "abilities" in errata.cards[name].fields
                }
        coming = [period for period in periods(self.game)[1:] if period.effective > day]
        return InForce(
            edition=period_on(self.game, day).edition,
            cards=self._cards[max(start for start in self._cards if start <= day)],
            switches=frozenset(name for name, on in switches.items() if on),
            unreleased={name: period.effective for period in coming for name in period.releases},
            pool=self.pool,
            compiled=frozenset(compiled),
            unplayed={
                one.card: one.cause
                for one in self.unplayed
                if one.since <= day < (one.until or date.max)
            },
        )


@cache
def timeline(game: str) -> Timeline:
    """The game's timeline as shipped."""
    return Timeline(game)


def newest(game: str) -> InForce:
    """What a scenario is read under, unless a user has cards of their own."""
    return timeline(game).on(date.max)
