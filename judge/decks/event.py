"""What an event's format and date settle: the cards, their errata, the bans and the penalty."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date
from typing import cast

from judge.decks import cards, formats
from judge.decks.cards import DeckCard
from judge.decks.catalogue import Catalogue
from judge.decks.reports import Infraction
from judge.games.riftbound.language.card import Card
from judge.library.cards import pool
from judge.library.timeline import Timeline
from judge.store.card_records import Ban
from judge.store.reading import Store

GAME = "riftbound"
INFRACTION = "decklist-error"


@dataclass(frozen=True, kw_only=True)
class Event:
    """`bans` has those still to come too. `errata` gives the day of a card's latest, or ""."""

    format: formats.Format
    day: date
    time: Timeline
    cards: Catalogue
    bans: Mapping[str, Ban]
    infraction: Infraction
    errata: Callable[[str], str | None]

    def cite(self, rule: str) -> str:
        return self.format.cite(rule, self.time.on(self.day).edition)


def event_for(format: str | None, store: Store, time: Timeline) -> Event:
    """On the store's day. The event reads the store for as long as it is used."""
    found = formats.find(format, tuple(one.format for one in store.ban_coverage(GAME)))
    [penalty] = store.penalties(GAME, INFRACTION)

    def card(name: str) -> DeckCard:
        # An imported card's own record says more of deck building than our reading of its text.
        setting = time.on(store.day)
        if name in setting.cards and (name in pool(GAME).cards or name not in setting.compiled):
            return cards.defined(cast(Card, setting.cards[name]))
        new = store.bare_card(GAME, name)
        text = new.official.text if new.official else ""
        return cards.imported(name, new.set, new.type, new.facts, text)

    def errata(name: str) -> str | None:
        days = [one.effective for one in store.errata(GAME, name)]
        days += [one.effective for one in store.announcements(GAME, name)]
        return max((str(day or "") for day in days if not day or day <= store.day), default=None)

    names = [(name, one) for one in time.pool.cards for name in (one, *time.pool.other_names(one))]
    return Event(
        format=found,
        day=store.day,
        time=time,
        cards=Catalogue([*names, *store.imported_names(GAME)], card),
        bans={ban.card: ban for ban in store.bans(GAME) if ban.format == found.name},
        infraction=Infraction(penalty.name, penalty.section, penalty.penalty),
        errata=errata,
    )
