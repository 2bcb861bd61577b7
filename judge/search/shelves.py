"""Reading a store's indexes as one, for the length of one search."""

from __future__ import annotations

import json
import sqlite3
import struct
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from judge.search import postings
from judge.search.index import ANYTHING, SLOTS, Kind, question_sum
from judge.search.nicknames import MOST_NAMESAKES, Form
from judge.store.reading import ON_THE_DAY, Store

SHIPPED = "main"
AMONG = "IN (SELECT value FROM json_each(:among))"
DAMAGED = "the search index is malformed"


class Shelf(NamedTuple):
    schema: str
    number: int
    game: str
    kind: Kind
    authority: str | None
    slots: int


class Text(NamedTuple):
    """The terms of an entry's fields, and its body as it was written."""

    id: str
    title: str
    lead: str
    names: str
    body: str
    prose: str


class Shelves:
    """The shelves of some games, or of all. `look_up` a term before asking anything about it."""

    def __init__(self, store: Store, games: Collection[str] | None) -> None:
        self.store = store
        query = "SELECT * FROM {schema}.search_shelf WHERE slots"
        with _checked():
            self._numbered = {
                (schema, number): Shelf(schema, number, game, Kind(kind), authority, slots)
                for schema, (number, game, kind, authority, slots) in self._select(query)
                if games is None or game in games
            }
        self.all = list(self._numbered.values())
        self.games = list(dict.fromkeys(shelf.game for shelf in self.all))
        # For each shelf, the terms that it holds and the greatest strength of each.
        self.best: dict[Shelf, dict[str, int]] = {shelf: {} for shelf in self.all}
        # How many entries hold each term: of a game and kind, and of all.
        self.entries: dict[tuple[str, Kind], dict[str, int]] = defaultdict(dict)
        self.total: dict[str, int] = {}
        self._names: dict[str, dict[str, tuple[Form, list[str]]]] = {}

    def look_up(self, terms: Iterable[str]) -> None:
        if not (new := {ANYTHING, *terms} - self.total.keys()):
            return
        self.total.update(dict.fromkeys(new, 0))
        query = f"""SELECT term, shelf, sum(entries), max(best) FROM {{schema}}.search_posting
            WHERE term {AMONG} GROUP BY term, shelf"""
        for schema, (term, number, entries, best) in self._select(query, new):
            if shelf := self._numbered.get((schema, number)):
                self.best[shelf][term] = best
                self.total[term] += entries
                counts = self.entries[shelf.game, shelf.kind]
                counts[term] = counts.get(term, 0) + entries

    def rows(self, shelf: Shelf, terms: Iterable[str]) -> dict[str, bytearray]:
        """The row of strengths for each of the terms that the shelf holds."""
        rows = {term: bytearray(shelf.slots) for term in terms if term in self.best[shelf]}
        query = f"""SELECT term, block, slots, strengths FROM {{schema}}.search_posting
            WHERE term {AMONG} AND shelf = :shelf"""
        with _checked():
            for _, (term, *block) in self._select(query, rows, shelf.schema, shelf=shelf.number):
                postings.paste(rows[term], *block)
        return rows

    def text(self, shelf: Shelf, slot: int) -> Text:
        query = f"SELECT {', '.join(Text._fields)} FROM {shelf.schema}.search_entry WHERE place = ?"
        row = self.store.connection.execute(query, [shelf.number * SLOTS + slot]).fetchone()
        if not (row and all(isinstance(one, str) for one in row)):
            raise sqlite3.DatabaseError(DAMAGED)
        return Text(*row)

    def asking(self, terms: list[str]) -> Iterator[tuple[Shelf, str]]:
        """The shelf and id of each ruling that has just this question."""
        query = "SELECT place, id FROM {schema}.search_entry WHERE question = :sum"
        for schema, (place, id) in self._select(query, sum=question_sum(terms)):
            shelf = self._numbered.get((schema, place // SLOTS))
            if shelf and shelf.kind is Kind.RULING:
                yield shelf, id

    def verdicts(self, ids: Collection[str]) -> dict[str, set[str]]:
        """For those rulings that were replayed, the verdicts of the answer and its correction."""
        query = f"SELECT ruling, verdict FROM main.verdict WHERE ruling {AMONG} AND nuance = 0"
        found = defaultdict(set)
        for id, verdict in self.store.rows(f"{query} AND {ON_THE_DAY}", among=json.dumps([*ids])):
            found[id].add(verdict)
        return found

    def confirmed_nuances(self, id: str) -> list[str]:
        query = f"""SELECT text FROM main.claim
            JOIN main.verdict USING (ruling, nuance, is_correction)
            WHERE ruling = :id AND nuance AND verdict = 'confirmed' AND {ON_THE_DAY}"""
        return self.store.column(query, id=id)

    def names(self, keys: Collection[str]) -> dict[str, dict[str, tuple[Form, list[str]]]]:
        """For each key and each game, the cards that it most likely means, and in what form."""
        if new := [key for key in keys if key not in self._names]:
            self._names.update({key: {} for key in new})
            query = f"SELECT key, place, form, card FROM {{schema}}.search_name WHERE key {AMONG}"
            found = sorted(self._select(query, new), key=lambda one: one[1][2:])
            for schema, (key, place, form, card) in found:
                if shelf := self._numbered.get((schema, place // SLOTS)):
                    first, cards = self._names[key].setdefault(shelf.game, (Form(form), []))
                    if card not in cards[-MOST_NAMESAKES:] and not Form(form).gives_way_to(first):
                        cards.append(card)
        return self._names

    def card_lines(self, game: str, cards: Collection[str]) -> dict[str, list[list[str]]]:
        """The terms of each line of each card's type, facts and abilities."""
        found: dict[str, list[list[str]]] = {card: [] for card in cards}
        query = f"SELECT place, id, lead, body FROM {{schema}}.search_entry WHERE id {AMONG}"
        for schema, (place, id, *fields) in self._select(query, cards):
            shelf = self._numbered.get((schema, place // SLOTS))
            if shelf and (shelf.game, shelf.kind) == (game, Kind.CARD):
                found[id] += map(str.split, "\n".join(fields).split("\n"))
        return found

    def spelt(self, words: Collection[str]) -> dict[str, str]:
        """Those of the words that some entry uses, each with its term."""
        query = f"SELECT word, term FROM {{schema}}.search_word WHERE word {AMONG}"
        return dict(row for _, row in self._select(query, words))

    def starting(self, start: str) -> dict[str, str]:
        """The words in use that start with some letters, each with its term."""
        query = "SELECT * FROM {schema}.search_word WHERE word >= :start AND word < :past"
        return dict(row for _, row in self._select(query, start=start, past=start + "\U0010ffff"))

    def matching(self, expression: str) -> dict[Shelf, int]:
        """A mask of the entries on each shelf that meet an FTS5 expression."""
        query = "SELECT rowid FROM {schema}.search_text(:expression)"
        return self._masks(self._select(query, expression=expression))

    def having(self, ids: Collection[str]) -> dict[Shelf, int]:
        """A mask of the entries on each shelf that have one of the ids."""
        query = f"SELECT place FROM {{schema}}.search_entry WHERE id {AMONG}"
        return self._masks(self._select(query, ids))

    def _masks(self, places: Iterable[tuple[str, Any]]) -> dict[Shelf, int]:
        rows = {key: bytearray(shelf.slots) for key, shelf in self._numbered.items()}
        for schema, (place,) in places:
            number, slot = divmod(place, SLOTS)
            if slot < len(row := rows.get((schema, number), bytearray())):
                row[slot] = 1
        return {self._numbered[key]: postings.mask(row) for key, row in rows.items()}

    def _select(
        self, query: str, among: Iterable[str] = (), only: str | None = None, **values: object
    ) -> Iterator[tuple[str, Any]]:
        """The rows that each index gives, with its schema."""
        values["among"] = json.dumps(list(among))
        for schema in [only] if only else self.store.indexes:
            for row in self.store.connection.execute(query.format(schema=schema), values):
                yield schema, row


@contextmanager
def _checked() -> Iterator[None]:
    """Damage that SQLite cannot see is reported as if it had, so that the index is rebuilt."""
    try:
        yield
    except (TypeError, ValueError, IndexError, struct.error) as error:
        raise sqlite3.DatabaseError(DAMAGED) from error
