"""Reading a store's indexes as one, for the length of one search."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from judge.search.index import postings
from judge.search.index.schema import ANYTHING, SLOTS, Kind, Terms, checked, question_sum
from judge.search.text.nicknames import MOST_NAMESAKES, Form
from judge.store.reading import ON_THE_DAY, Store, remembered

SHIPPED = "main"
AMONG = "IN (SELECT value FROM json_each(:among))"


class Partition(NamedTuple):
    schema: str
    number: int
    game: str
    kind: Kind
    authority: str | None
    slots: int


class Index:
    """The partitions of some games, or of all. `look_up` a term before asking anything about it."""

    def __init__(self, store: Store, games: Collection[str] | None) -> None:
        self.store = store
        self._numbered = {
            (partition.schema, partition.number): partition
            for partition in _partitions(store)
            if games is None or partition.game in games
        }
        self.all = list(self._numbered.values())
        self.games = list(dict.fromkeys(partition.game for partition in self.all))
        # For each partition, the terms that it holds and the greatest strength of each.
        self.best: dict[Partition, dict[str, int]] = {partition: {} for partition in self.all}
        # How many entries hold each term: of a game and kind, and of all.
        self.entries: dict[tuple[str, Kind], dict[str, int]] = defaultdict(dict)
        self.total: dict[str, int] = {}
        self._names: dict[str, dict[str, tuple[Form, list[str]]]] = {}

    def look_up(self, terms: Iterable[str]) -> None:
        for term in {ANYTHING, *terms} - self.total.keys():
            self.total[term] = 0
            for key, entries, best in _holders(self.store, term):
                if partition := self._numbered.get(key):
                    self.best[partition][term] = best
                    self.total[term] += entries
                    counts = self.entries[partition.game, partition.kind]
                    counts[term] = counts.get(term, 0) + entries

    def rows(self, partition: Partition, terms: Iterable[str]) -> dict[str, bytearray]:
        """The row of strengths for each of the terms that the partition holds."""
        rows = {term: bytearray(partition.slots) for term in terms if term in self.best[partition]}
        query = f"""SELECT term, block, slots, strengths FROM {{schema}}.search_posting
            WHERE term {AMONG} AND partition = :partition"""
        with checked():
            for _, (term, *block) in self._select(
                query, rows, partition.schema, partition=partition.number
            ):
                postings.paste(rows[term], *block)
        return rows

    def every_row(self, partition: Partition) -> Iterable[Sequence[Any]]:
        query = f"""SELECT term, block, slots, strengths FROM {partition.schema}.search_posting
            WHERE partition = :number"""
        return self.store.rows(query, number=partition.number)

    def entry(self, partition: Partition, slot: int) -> tuple[str, Terms]:
        """The id and the terms of the entry in a slot."""
        return _entry(self.store, partition.schema, partition.number * SLOTS + slot)

    def asking(self, terms: list[str]) -> Iterator[tuple[Partition, str]]:
        """The partition and id of each ruling that has just this question."""
        query = "SELECT place, id FROM {schema}.search_entry WHERE question = :sum"
        for schema, (place, id) in self._select(query, sum=question_sum(terms)):
            partition = self._numbered.get((schema, place // SLOTS))
            if partition and partition.kind is Kind.RULING:
                yield partition, id

    def verdicts(self, ids: Collection[str]) -> dict[str, set[str]]:
        """For those rulings that were replayed, the verdicts of the answer and its correction."""
        query = f"SELECT ruling, verdict FROM main.verdict WHERE ruling {AMONG} AND nuance = 0"
        found = defaultdict(set)
        for id, verdict in self.store.rows(f"{query} AND {ON_THE_DAY}", among=json.dumps([*ids])):
            found[id].add(verdict)
        return found

    def every_verdict(self) -> list[tuple[str, str]]:
        """The id of each ruling that was replayed, with the verdict of its answer."""
        query = "SELECT ruling, verdict FROM main.verdict WHERE nuance = 0 AND NOT is_correction"
        return [(id, verdict) for id, verdict in self.store.rows(f"{query} AND {ON_THE_DAY}")]

    def in_signs(self, term: str) -> bool:
        """Whether a sign or a known call has the term, alone or at the start of a phrase."""
        query = """SELECT 1 FROM main.search_phrase WHERE phrase BETWEEN :term AND :term || '!'
            UNION ALL SELECT 1 FROM main.search_clue WHERE clue = :term"""
        return bool(self.store.rows(f"{query} LIMIT 1", term=term))

    def names(self, keys: Collection[str]) -> dict[str, dict[str, tuple[Form, list[str]]]]:
        """For each key and each game, the cards that it most likely means, and in what form."""
        if new := [key for key in keys if key not in self._names]:
            self._names.update({key: {} for key in new})
            query = f"SELECT key, place, form, card FROM {{schema}}.search_name WHERE key {AMONG}"
            found = sorted(self._select(query, new), key=lambda one: one[1][2:])
            for schema, (key, place, form, card) in found:
                if partition := self._numbered.get((schema, place // SLOTS)):
                    first, cards = self._names[key].setdefault(partition.game, (Form(form), []))
                    if card not in cards[-MOST_NAMESAKES:] and not Form(form).gives_way_to(first):
                        cards.append(card)
        return self._names

    def card_lines(self, game: str, cards: Collection[str]) -> dict[str, list[list[str]]]:
        """The terms of each line of each card's type, facts and abilities."""
        found: dict[str, list[list[str]]] = {card: [] for card in cards}
        query = f"SELECT place, id, terms FROM {{schema}}.search_entry WHERE id {AMONG}"
        for schema, (place, id, packed) in self._select(query, cards):
            partition = self._numbered.get((schema, place // SLOTS))
            if partition and (partition.game, partition.kind) == (game, Kind.CARD):
                terms = Terms.unpack(packed)
                found[id] += map(str.split, f"{terms.lead}\n{terms.body}".split("\n"))
        return found

    def kinds(self, game: str, cards: Collection[str]) -> dict[str, list[tuple[str, ...]]]:
        """The terms of each kind that each card is of."""
        if not cards:
            return {}
        query = f"SELECT place, id, kinds FROM {{schema}}.search_entry WHERE id {AMONG}"
        return {
            id: [tuple(kind.split()) for kind in kinds.split(",")]
            for schema, (place, id, kinds) in self._select(query, sorted(cards))
            if kinds and (one := self._numbered.get((schema, place // SLOTS))) and one.game == game
        }

    def spelt(self, words: Collection[str]) -> dict[str, str]:
        """Those of the words that some entry uses, each with its term."""
        query = f"SELECT word, term FROM {{schema}}.search_word WHERE word {AMONG}"
        return dict(row for _, row in self._select(query, words))

    def starting(self, start: str) -> dict[str, str]:
        """The words in use that start with some letters, each with its term."""
        query = "SELECT * FROM {schema}.search_word WHERE word >= :start AND word < :past"
        return dict(row for _, row in self._select(query, start=start, past=start + "\U0010ffff"))

    def matching(self, expression: str) -> dict[Partition, int]:
        """A mask of the entries in each partition that meet an FTS5 expression."""
        query = "SELECT rowid FROM {schema}.search_text(:expression)"
        return self._masks(self._select(query, expression=expression))

    def is_written_in_over(self, most: int, term: str, game: str) -> bool:
        """Whether more than so many rulings have a term in their own text."""
        query = """SELECT count(*) FROM (SELECT 1 FROM {}.search_text(?)
            WHERE rowid BETWEEN ? AND ? LIMIT ?)"""
        for one in (one for one in self.all if (one.game, one.kind) == (game, Kind.RULING)):
            values = [f'"{term}"', one.number * SLOTS, (one.number + 1) * SLOTS - 1, most + 1]
            most -= self.store.connection.execute(query.format(one.schema), values).fetchone()[0]
            if most < 0:
                return True
        return False

    def having(self, ids: Collection[str]) -> dict[Partition, int]:
        """A mask of the entries in each partition that have one of the ids."""
        query = f"SELECT place FROM {{schema}}.search_entry WHERE id {AMONG}"
        return self._masks(self._select(query, ids))

    def _masks(self, places: Iterable[tuple[str, Any]]) -> dict[Partition, int]:
        rows = {key: bytearray(partition.slots) for key, partition in self._numbered.items()}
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


@remembered
def _partitions(store: Store) -> list[Partition]:
    query = "SELECT * FROM {}.search_partition WHERE slots"
    with checked():
        return [
            Partition(schema, number, game, Kind(kind), authority, slots)
            for schema in store.indexes
            for number, game, kind, authority, slots in store.rows(query.format(schema))
        ]


@remembered
def _entry(store: Store, schema: str, place: int) -> tuple[str, Terms]:
    query = f"SELECT id, terms FROM {schema}.search_entry WHERE place = ?"
    with checked():
        [(id, packed)] = store.connection.execute(query, [place])
        if not isinstance(id, str):
            raise TypeError(id)
    return id, Terms.unpack(packed)


@remembered
def _holders(store: Store, term: str) -> list[tuple[tuple[str, int], int, int]]:
    """Each partition that has a term, with how many entries do and their greatest strength."""
    query = (
        "SELECT partition, sum(entries), max(best) FROM {}.search_posting WHERE term = ? GROUP BY 1"
    )
    return [
        ((schema, partition), entries, best)
        for schema in store.indexes
        for partition, entries, best in store.connection.execute(query.format(schema), [term])
    ]
