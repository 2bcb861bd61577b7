"""Changing an index, a block of entries at a time."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Iterable, Iterator
from itertools import count, groupby, islice

from judge.search.index import postings
from judge.search.index.postings import BLOCK
from judge.search.index.schema import SLOTS, Entry, Kind, Terms, question_sum
from judge.search.index.strengths import Tally, cards_of
from judge.search.index.vocabulary import Vocabulary
from judge.search.text.analysis import term
from judge.search.text.nicknames import card_term, nicknames
from judge.search.text.slang import phrase

# A term, with the slots of one block that hold it and their strengths.
Posting = tuple[str, list[int], bytes]


class Writer:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.run, self.run_many = connection.execute, connection.executemany
        self.partitions: dict[tuple[str, Kind, str | None], Iterator[int]] = {}
        self.vocabulary = Vocabulary()

    def remove(self, numbers: Iterable[int]) -> None:
        query = "SELECT place FROM search_entry WHERE number = ?"
        places = sorted({place for number in numbers for (place,) in self.run(query, [number])})
        for block, its in groupby(places, _block):
            self._remove(block, list(its))
        if places:
            self.run("DELETE FROM search_name WHERE place NOT IN (SELECT place FROM search_entry)")
            self.run("DELETE FROM search_word WHERE term NOT IN (SELECT term FROM search_posting)")
            self._measure_partitions()

    def add(self, entries: Iterable[Entry]) -> None:
        entries = iter(entries)
        while batch := {self._place(entry): entry for entry in islice(entries, BLOCK)}:
            # FTS5 is quick only while its rows arrive in order.
            for block, places in groupby(sorted(batch), _block):
                self._add(block, {place: batch[place] for place in places})
            spelt = [(word, term(word)) for word in sorted(self.vocabulary.words)]
            self.run_many("INSERT OR IGNORE INTO search_word VALUES (?, ?)", spelt)
            self.vocabulary.words.clear()
            if self.vocabulary.is_full:
                self.vocabulary = Vocabulary()
            self._measure_partitions()

    def _remove(self, block: tuple[int, int], places: list[int]) -> None:
        for place in places:
            [(packed,)] = self.run("SELECT terms FROM search_entry WHERE place = ?", [place])
            query = "INSERT INTO search_text (search_text, rowid, terms) VALUES ('delete', ?, ?)"
            self.run(query, [place, " ".join(Terms.unpack(packed))])
            self.run("DELETE FROM search_entry WHERE place = ?", [place])
        gone, changed = {place % BLOCK for place in places}, []
        for one, held in self._held(block):
            if not gone.isdisjoint(held):
                slots = list(held.keys() - gone)
                changed.append((one, slots, bytes(map(held.__getitem__, slots))))
        self._write(block, changed)

    def _add(self, block: tuple[int, int], entries: dict[int, Entry]) -> None:
        tally = Tally(next(iter(entries.values())).kind, self.vocabulary.numbers)
        read = {}
        for place, entry in entries.items():
            analysed, numbered = zip(*map(self.vocabulary.read, entry.fields), strict=True)
            tally.add(place % BLOCK, entry, numbered)
            title, lead, names, body, _, wordings, _ = analysed
            title = f"{title}\n{wordings}" if wordings else title
            cards = map(card_term, cards_of(entry))
            read[place] = Terms(title, lead, names, body, " ".join(cards))
        rows = [
            (place, one.number, one.id, _question(read[place]), read[place].pack(), _kinds(one))
            for place, one in entries.items()
        ]
        texts = ((place, " ".join(terms)) for place, terms in read.items())
        self.run_many("INSERT INTO search_entry VALUES (?, ?, ?, ?, ?, ?)", rows)
        self.run_many("INSERT INTO search_text (rowid, terms) VALUES (?, ?)", texts)
        self.run_many("INSERT INTO search_name VALUES (?, ?, ?, ?)", _names(entries))
        new = {one: (slots, strengths) for one, slots, strengths in tally.postings()}
        for one, held in self._held(block, new):
            new[one] = ([*held, *new[one][0]], bytes(held.values()) + new[one][1])
        self._write(block, [(one, *new[one]) for one in sorted(new)])

    def _held(
        self, block: tuple[int, int], terms: Iterable[str] | None = None
    ) -> Iterator[tuple[str, dict[int, int]]]:
        """For some of a block's terms, or for all, the strength in each slot that holds it."""
        query = (
            "SELECT term, slots, strengths FROM search_posting WHERE partition = ? AND block = ?"
        )
        if terms is None:
            rows = self.run(query, block)
        else:
            query += " AND term IN (SELECT value FROM json_each(?))"
            rows = self.run(query, [*block, json.dumps(list(terms))])
        return ((one, dict(postings.decode(*row))) for one, *row in rows)

    def _write(self, block: tuple[int, int], changed: list[Posting]) -> None:
        query = "DELETE FROM search_posting WHERE term = ? AND partition = ? AND block = ?"
        self.run_many(query, ((one, *block) for one, *_ in changed))
        rows = (
            (one, *block, len(slots), max(strengths), *postings.encode(slots, strengths))
            for one, slots, strengths in changed
            if slots
        )
        self.run_many("INSERT INTO search_posting VALUES (?, ?, ?, ?, ?, ?, ?)", rows)

    def _measure_partitions(self) -> None:
        self.run(f"""UPDATE search_partition SET slots = coalesce((
            SELECT max(place) % {SLOTS} + 1 FROM search_entry
            WHERE place >= partition * {SLOTS} AND place < (partition + 1) * {SLOTS}), 0)""")

    def _place(self, entry: Entry) -> int:
        key = (entry.game, entry.kind, entry.authority)
        if key not in self.partitions:
            self.partitions[key] = self._free_places(*key)
        return next(self.partitions[key])

    def _free_places(self, *key: str | None) -> Iterator[int]:
        """Those that removals have left in a partition, and then those after its last entry."""
        query = (
            "SELECT partition FROM search_partition WHERE game = ? AND kind = ? AND authority IS ?"
        )
        if not self.run(query, key).fetchall():
            self.run("INSERT INTO search_partition VALUES (NULL, ?, ?, ?, 0)", key)
        [(partition,)] = self.run(query, key).fetchall()
        start = partition * SLOTS
        # The index on `number` holds every place, and is far smaller than the table.
        query = "SELECT place FROM search_entry WHERE +place BETWEEN ? AND ?"
        taken = {place for (place,) in self.run(query, [start, start + SLOTS - 1])}
        return (place for place in count(start) if place not in taken)


def _block(place: int) -> tuple[int, int]:
    """The numbers of the partition and the block that a place is in."""
    return place // SLOTS, place % SLOTS // BLOCK


def _question(terms: Terms) -> int:
    return question_sum(terms.title.partition("\n")[0].split())


def _kinds(entry: Entry) -> str:
    return ",".join(" ".join(phrase(kind)) for kind in entry.kinds)


def _names(entries: dict[int, Entry]) -> Iterator[tuple[str, int, int, str]]:
    for place, entry in entries.items():
        if entry.kind is Kind.CARD:
            for key, form in nicknames([entry.id, *entry.fields.names.splitlines()]).items():
                yield key, place, form, entry.id
