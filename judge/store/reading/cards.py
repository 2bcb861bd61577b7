"""Reading cards: those that ship, with what the user imported about them and about others."""

from __future__ import annotations

import json
import re
import sqlite3
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date

from judge.names import fold
from judge.store.card_records import Card, CardListing, OfficialText
from judge.store.reading.bans import BanReader
from judge.store.reading.errata import Body, source_of
from judge.store.reading.snapshot import IN_THE_GAME, ON_THE_DAY
from judge.store.records import Announcement

# A code with the mark of a variant or the size of its set after it, as in OGN-066a/298.
PRINTING = re.compile(r"([A-Za-z]+\W?\d+)[A-Za-z*]?(/\d+)?")


class CardReader(BanReader):
    def cards(self, game: str | None = None) -> list[CardListing]:
        query = f"SELECT * FROM card WHERE {IN_THE_GAME} AND {ON_THE_DAY}"
        found = [_listing(row) for row in self.rows(query, game=game)]
        query = f"""SELECT card, body FROM own_card JOIN record USING (game)
            WHERE number = own_card.record AND is_new AND {IN_THE_GAME}"""
        for card, body in self.own_rows(query, game=game):
            found.append(_new_listing(card, json.loads(body)))
        return sorted(found, key=lambda card: (card.game, card.name))

    def card_spellings(self, game: str | None = None) -> list[str]:
        shipped = f"SELECT spelling FROM cardname WHERE {IN_THE_GAME}"
        own = f"SELECT spelling FROM own_name WHERE spelling NOT NULL AND {IN_THE_GAME}"
        return [*self.column(shipped, game=game), *self.own_column(own, game=game)]

    def imported_names(self, game: str) -> list[tuple[str, str]]:
        """Each name and code that an import gave a card, with that card."""
        query = "SELECT spelling, card FROM own_name WHERE spelling NOT NULL AND game = :game"
        return [(spelling, card) for spelling, card in self.own_rows(query, game=game)]

    def cards_named(self, name: str, game: str | None = None) -> list[tuple[str, str]]:
        """The game and title of each card that answers to a name. A shipped card comes first."""

        def named(rows: Callable[..., list[sqlite3.Row]], table: str) -> list[tuple[str, str]]:
            query = f"SELECT game, card FROM {table} WHERE key = :key AND {IN_THE_GAME} ORDER BY 2"
            found = (rows(query, key=key, game=game) for key in name_keys(name))
            return [(row["game"], row["card"]) for row in next(filter(None, found), [])]

        shipped = named(self.rows, "cardname")
        own = named(self.own_rows, "own_name")
        return [*shipped, *(one for one in own if one[0] not in dict(shipped))]

    def namesakes(self, name: str, game: str | None = None) -> list[str]:
        """The cards that a name could mean: those that have it, or else it and then a comma."""
        cards = self.cards_named(name, game)
        starting = (
            one for one in self.card_spellings(game) if fold(one.partition(",")[0]) == fold(name)
        )
        cards = cards or [
            card for spelling in starting for card in self.cards_named(spelling, game)
        ]
        return list(dict.fromkeys(title for _, title in cards))

    def bare_card(self, game: str, name: str) -> Card:
        """A card without its rulings, of which there may be thousands."""
        query = """SELECT body, is_new FROM own_card JOIN record USING (game)
            WHERE number = own_card.record AND card = :name AND game = :game ORDER BY number"""
        rows = self.own_rows(query, game=game, name=name)
        bodies = [json.loads(row["body"]) for row in rows]
        if rows and rows[0]["is_new"]:
            card = _new_card(name, bodies[0], self.day)
        else:
            card = self._shipped_card(game, name)
        announced = self.announcements(game, name)
        aliases = (one for body in bodies for one in body.get("other_names", ()))
        return replace(
            card,
            other_names=tuple(dict.fromkeys([*card.other_names, *aliases])),
            official=_official(card, bodies, announced),
            announcements=announced,
            unplayed=self.unplayed(game, name),
            compiled=self.is_compiled(game, name),
            bans=tuple(self.bans(game, name)),
            ban_formats=self.ban_formats(game, name),
        )

    def _shipped_card(self, game: str, name: str) -> Card:
        query = f"SELECT * FROM card WHERE game = :game AND name = :name AND {ON_THE_DAY}"
        [row] = self.rows(query, game=game, name=name)
        return Card(
            **vars(_listing(row)),
            as_of=self.day,
            other_names=tuple(json.loads(row["other_names"])),
            facts=json.loads(row["facts"]),
            abilities=tuple(json.loads(row["abilities"])),
            errata=self.errata(game, name),
        )


def name_keys(name: str) -> Iterator[str]:
    """What to look a card's name up under: itself, and then the code of its plain printing."""
    yield fold(name)
    if printing := PRINTING.fullmatch(name.strip()):
        yield fold(printing[1])


def _listing(row: sqlite3.Row) -> CardListing:
    return CardListing(
        name=row["name"],
        game=row["game"],
        set=row["set"],
        type=row["type"],
        supported=bool(row["supported"]),
        why_unsupported=row["why_unsupported"],
    )


def _new_listing(name: str, body: Body) -> CardListing:
    set, type = body.get("set", "Imported"), body.get("type", "Card")
    return CardListing(name=name, game=body["game"], set=set, type=type, supported=False)


def _new_card(name: str, body: Body, day: date) -> Card:
    from judge.compiler import ON_DEMAND

    facts, on_demand = dict(body.get("facts", ())), body["game"] in ON_DEMAND
    return Card(**vars(_new_listing(name, body)), as_of=day, facts=facts, read_on_demand=on_demand)


def _official(
    card: Card, texts: list[Body], announced: tuple[Announcement, ...]
) -> OfficialText | None:
    """The newest announced wording, or else the fullest printed one."""
    errata = [one for one in card.errata if one.effective and one.effective <= card.as_of]
    if announced:
        newest = announced[-1]
        is_old = any(
            one.effective > (newest.effective or date.max) for one in errata if one.effective
        )
        return OfficialText(newest.new, newest.source, may_be_old=is_old)
    if texts := [body for body in texts if body.get("text")]:
        body = max(texts, key=lambda one: (one.get("source", {}).get("date", ""), len(one["text"])))
        # Card databases are slow to take errata in, so their date shows nothing.
        return OfficialText(body["text"], source_of(body), may_be_old=bool(errata))
    return None
