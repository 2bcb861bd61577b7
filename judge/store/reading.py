"""Reading the store, as of a day, with nothing heavier than `sqlite3`."""

from __future__ import annotations

import json
import re
import sqlite3
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeVar

from judge.names import fold
from judge.replay.results import FailedBy, Verdict
from judge.store.records import (
    Assumption,
    Ban,
    Card,
    CardListing,
    Change,
    Citation,
    Claim,
    Rule,
    Ruling,
    Source,
    Step,
)

if TYPE_CHECKING:
    from judge.store.penalties import Penalty

P = ParamSpec("P")
S = TypeVar("S", bound="Store")
T = TypeVar("T")

ON_THE_DAY = "since <= :day AND (until IS NULL OR :day < until)"
MOST_REMEMBERED = 10_000
IN_THE_GAME = "(:game IS NULL OR game = :game)"
# A code with the mark of a variant or the size of its set after it, as in OGN-066a/298.
PRINTING = re.compile(r"([A-Za-z]+\W?\d+)[A-Za-z*]?(/\d+)?")


def remembered(read: Callable[Concatenate[S, P], T]) -> Callable[Concatenate[S, P], T]:
    """For what a store is asked again and again."""

    def recall(store: S, /, *arguments: P.args, **named: P.kwargs) -> T:
        key = (read, *arguments, *named.items())
        if key not in store.memory:
            if len(store.memory) >= MOST_REMEMBERED:
                store.memory.clear()
            store.memory[key] = read(store, *arguments, **named)
        found: T = store.memory[key]
        return found

    return recall


class Store:
    # The schemas that hold a search index, and the folder of the user's own files.
    indexes: tuple[str, ...] = ("main",)

    def __init__(self, connection: sqlite3.Connection, day: date, home: Path | None = None) -> None:
        self.home = home
        self.memory: dict[tuple[object, ...], Any] = {}
        self.connection = connection
        self.day = day

    def rows(self, query: str, **values: object) -> list[sqlite3.Row]:
        cursor = self.connection.cursor()
        cursor.row_factory = sqlite3.Row
        try:
            return cursor.execute(query, {"day": self.day.isoformat(), **values}).fetchall()
        except UnicodeEncodeError:
            return []  # What was typed is not Unicode, so nothing that is stored equals it.

    def column(self, query: str, **values: object) -> list[Any]:
        return [row[0] for row in self.rows(query, **values)]

    def edition(self, game: str) -> str:
        return self.edition_on(game, self.day)

    def edition_since(self, game: str) -> str:
        """The first day of the edition in force, in ISO form."""
        query = "SELECT min(effective) FROM period WHERE game = :game AND edition = :edition"
        return str(self.column(query, game=game, edition=self.edition(game))[0])

    @remembered
    def edition_on(self, game: str, day: date) -> str:
        """The edition in force. A day before the first edition plays the first."""
        query = "SELECT edition, effective FROM period WHERE game = :game ORDER BY effective"
        periods = self.rows(query, game=game)
        begun = [one for one in periods if one["effective"] <= day.isoformat()]
        return str((begun or periods[:1])[-1]["edition"])

    def ruling_ids(self) -> list[str]:
        return self.column("SELECT id FROM ruling ORDER BY id")

    def ruling_named(self, id: str) -> tuple[str, str] | None:
        """The game and the id of the ruling that has an id, in any case."""
        return self._ids().get(id.casefold())

    @remembered
    def _ids(self) -> dict[str, tuple[str, str]]:
        return {id.casefold(): (game, id) for game, id in self.rows("SELECT game, id FROM ruling")}

    def ruling(self, id: str) -> Ruling:
        return self._replayed(id)

    @remembered
    def _replayed(self, id: str) -> Ruling:
        [row] = self.rows("SELECT * FROM ruling WHERE id = :id", id=id)
        game, edition = row["game"], self.edition(row["game"])
        answer, *nuances = self._claims(id)
        cards = self.column("SELECT card FROM link WHERE ruling = :id ORDER BY position", id=id)
        cited = self.rows("SELECT * FROM citation WHERE ruling = :id ORDER BY position", id=id)
        published = _date(row["source_date"])
        source = Source(row["source_name"], row["source_url"], published, row["source_authority"])
        return Ruling(
            **vars(replace(answer, ok=answer.ok and all(nuance.ok for nuance in nuances))),
            id=id,
            game=game,
            question=row["question"],
            as_of=self.day,
            edition=edition,
            nuances=tuple(nuances),
            cards=tuple(cards),
            errata=self._errata_behind(id, game, cards),
            rules=tuple(self.citations(game, cited)),
            tags=tuple(json.loads(row["tags"])),
            source=source if source.name else None,
            imported=bool(row["imported"]),
        )

    def cards(self, game: str | None = None) -> list[CardListing]:
        query = f"SELECT * FROM card WHERE {IN_THE_GAME} AND {ON_THE_DAY} ORDER BY game, name"
        return [_listing(row) for row in self.rows(query, game=game)]

    def card_spellings(self, game: str | None = None) -> list[str]:
        return self.column(f"SELECT spelling FROM cardname WHERE {IN_THE_GAME}", game=game)

    def cards_named(self, name: str, game: str | None = None) -> list[tuple[str, str]]:
        """The game and title of each card that answers to a name."""
        query = f"SELECT game, card FROM cardname WHERE key = :key AND {IN_THE_GAME} ORDER BY card"
        rows = next(
            filter(None, (self.rows(query, key=key, game=game) for key in name_keys(name))), []
        )
        return [(row["game"], row["card"]) for row in rows]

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

    def card(self, game: str, name: str) -> Card:
        rulings = tuple(map(self.ruling, self.rulings_on(game, name)))
        return replace(self.bare_card(game, name), rulings=rulings)

    def rulings_on(self, game: str, card: str) -> list[str]:
        query = """SELECT id FROM link JOIN ruling ON ruling.id = link.ruling
            WHERE game = :game AND card = :card ORDER BY position, id"""
        return self.column(query, game=game, card=card)

    def rulings_assuming(self, game: str, assumption: str) -> list[str]:
        query = f"""SELECT DISTINCT id FROM verdict JOIN ruling ON id = verdict.ruling
            WHERE game = :game AND instr(assumptions, :name) AND {ON_THE_DAY} ORDER BY id"""
        return self.column(query, game=game, name=json.dumps(assumption))

    def bare_card(self, game: str, name: str) -> Card:
        """A card without its rulings, of which there may be thousands."""
        query = f"SELECT * FROM card WHERE game = :game AND name = :name AND {ON_THE_DAY}"
        [row] = self.rows(query, game=game, name=name)
        return Card(
            **vars(_listing(row)),
            as_of=self.day,
            other_names=tuple(json.loads(row["other_names"])),
            facts=json.loads(row["facts"]),
            abilities=tuple(json.loads(row["abilities"])),
            errata=self.errata(game, name),
            bans=tuple(self._bans(game, name)),
        )

    def rules(self) -> list[Rule]:
        return [self.rule(*row) for row in self.rows("SELECT game, name FROM rule")]

    def rule(self, game: str, name: str) -> Rule:
        query = "SELECT digest, assumption FROM rule WHERE game = :game AND name = :name"
        [(digest, assumption)] = self.rows(query, game=game, name=name)
        query = """SELECT edition, number FROM rulenumber JOIN period USING (game, edition)
            WHERE game = :game AND rule = :name ORDER BY effective"""
        numbers = {row[0]: row[1] for row in self.rows(query, game=game, name=name)}
        return Rule(game, name, digest, numbers, bool(assumption))

    def rules_numbered(self, game: str, edition: str | None, number: str) -> list[str]:
        query = """SELECT rule FROM rulenumber
            WHERE number = :number AND game = :game AND edition = :edition ORDER BY rowid"""
        return self.column(query, game=game, edition=edition, number=number)

    def penalties(self, game: str | None = None, id: str | None = None) -> list[Penalty]:
        from judge.store.penalties import penalty_from

        query = f"""SELECT data FROM penalty
            WHERE {IN_THE_GAME} AND id = coalesce(:id, id) ORDER BY rowid"""
        return [penalty_from(json.loads(data)) for data in self.column(query, game=game, id=id)]

    def _claims(self, id: str) -> list[Claim]:
        """The answer and then the nuances, each holding its correction."""
        query = f"""SELECT * FROM claim JOIN verdict USING (ruling, nuance, is_correction)
            WHERE ruling = :id AND {ON_THE_DAY} ORDER BY nuance, is_correction"""
        claims: list[Claim] = []
        for row in self.rows(query, id=id):
            if row["is_correction"]:
                claims[-1] = replace(claims[-1], correction=_claim(row))
            else:
                claims.append(_claim(row))
        return claims

    @remembered
    def errata(self, game: str, card: str) -> tuple[Change, ...]:
        query = """SELECT source, effective, note, adopted FROM erratum
            WHERE game = :game AND card = :card ORDER BY id"""
        return tuple(
            Change("card", card, source, _date(day), note, bool(adopted))
            for source, day, note, adopted in self.rows(query, game=game, card=card)
        )

    def _bans(self, game: str, card: str) -> Iterator[Ban]:
        query = "SELECT * FROM ban WHERE game = :game AND card = :card ORDER BY id"
        for row in self.rows(query, game=game, card=card):
            yield Ban(card, row["format"], date.fromisoformat(row["effective"]), row["note"])

    def _errata_behind(self, id: str, game: str, cards: list[str]) -> tuple[Change, ...]:
        """The errata of a ruling's cards. Where the ruling has a note on one, that is shown."""
        errata = [erratum for card in cards for erratum in self.errata(game, card)]
        query = "SELECT * FROM erratumnote WHERE ruling = :id ORDER BY position"
        noted = []
        for row in self.rows(query, id=id):
            erratum = Change("card", row["card"], None, _date(row["effective"]), row["note"])
            of_card = [one for one in errata if one.name == erratum.name]
            if erratum.effective is None:
                of_card = [one for one in of_card if not one.adopted] or of_card
            meant = [one for one in of_card if erratum.effective in (None, one.effective)]
            if len(meant) == 1:
                errata.remove(meant[0])
                erratum = replace(meant[0], note=erratum.note or meant[0].note)
            noted.append(erratum)
        return (*noted, *errata)

    def citations(self, game: str, rows: list[sqlite3.Row]) -> Iterator[Citation]:
        for row in rows:
            document, edition, number = row["document"], row["edition"], row["number"]
            names = self.rules_numbered(game, edition, number)
            rules = [self.rule(game, name) for name in names if document == "core"]
            digest = " ".join(rule.digest for rule in rules) or None
            now = rules[0].numbers.get(self.edition(game)) if rules else None
            yield Citation(document, edition, number, digest, now)


def name_keys(name: str) -> Iterator[str]:
    """What to look a card's name up under: itself, and then the code of its plain printing."""
    yield fold(name)
    if printing := PRINTING.fullmatch(name.strip()):
        yield fold(printing[1])


def _date(text: str | None) -> date | None:
    return date.fromisoformat(text) if text else None


def _listing(row: sqlite3.Row) -> CardListing:
    return CardListing(
        name=row["name"],
        game=row["game"],
        set=row["set"],
        type=row["type"],
        supported=bool(row["supported"]),
        why_unsupported=row["why_unsupported"],
    )


def _changes(text: str) -> tuple[Change, ...]:
    return tuple(Change(**one | {"effective": _date(one["effective"])}) for one in json.loads(text))


def _claim(row: sqlite3.Row) -> Claim:
    steps = json.loads(row["sequence"])
    return Claim(
        text=row["text"],
        verdict=Verdict(row["verdict"]),
        ok=row["problem"] is None,
        assertions=row["assertions"],
        branches=row["branches"],
        changed_on=_date(row["changed_on"]),
        causes=_changes(row["causes"]),
        rests_on=_changes(row["rests_on"]),
        assumptions=tuple(Assumption(**one) for one in json.loads(row["assumptions"])),
        failed_by=row["failed_by"] and FailedBy(row["failed_by"]),
        reason=row["reason"],
        problem=row["problem"],
        correction=None,
        sequence=tuple(Step(one["text"], tuple(one["do"]), tuple(one["refused"])) for one in steps),
    )
