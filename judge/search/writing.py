"""Changing an index, a batch of entries at a time."""

from __future__ import annotations

import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, count, islice

from judge.search import postings
from judge.search.analysis import TERMS, term, words
from judge.search.index import SLOTS, Entry, Kind
from judge.search.nicknames import card_term, nicknames
from judge.search.postings import BLOCK
from judge.search.strengths import cards_of, strengths

BATCH = BLOCK
SEARCHABLE = "title || ' ' || lead || ' ' || names || ' ' || body || ' ' || cards"


class Writer:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection
        self.shelves: dict[tuple[str, Kind, str | None], Iterator[int]] = {}
        # By the place at which a block starts, then term, then slot: a strength, or 0 to remove.
        self.changes: dict[int, dict[str, dict[int, int]]] = defaultdict(lambda: defaultdict(dict))

    def remove(self, numbers: Iterable[int]) -> None:
        run = self.connection.execute
        query = "SELECT place FROM search_entry WHERE number = ?"
        places = sorted({place for number in numbers for (place,) in run(query, [number])})
        for done, place in enumerate(places, 1):
            query = f"SELECT {SEARCHABLE}, others FROM search_entry WHERE place = ?"
            [(searchable, others)] = run(query, [place]).fetchall()
            query = "INSERT INTO search_text (search_text, rowid, terms) VALUES ('delete', ?, ?)"
            run(query, [place, searchable])
            run("DELETE FROM search_entry WHERE place = ?", [place])
            self._change(place, dict.fromkeys(f"{searchable} {others}".split(), 0))
            if done % BATCH == 0:
                self._flush()
        if places:
            self._flush()
            run("DELETE FROM search_name WHERE place NOT IN (SELECT place FROM search_entry)")
            run("DELETE FROM search_word WHERE term NOT IN (SELECT term FROM search_posting)")

    def add(self, entries: Iterable[Entry]) -> None:
        entries = iter(entries)
        while batch := {self._place(entry): entry for entry in islice(entries, BATCH)}:
            # FTS5 is quick only while its rows arrive in order.
            rows = (self._row(place, batch[place]) for place in sorted(batch))
            write = self.connection.executemany
            write("INSERT INTO search_entry VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)
            write(
                f"""INSERT INTO search_text (rowid, terms)
                SELECT place, {SEARCHABLE} FROM search_entry WHERE place BETWEEN ? AND ?""",
                _ranges(sorted(batch)),
            )
            write("INSERT INTO search_name VALUES (?, ?, ?, ?)", _names(batch))
            write("INSERT OR IGNORE INTO search_word VALUES (?, ?)", _words(batch.values()))
            self._flush()

    def _place(self, entry: Entry) -> int:
        key = (entry.game, entry.kind, entry.authority)
        if key not in self.shelves:
            self.shelves[key] = self._free_places(*key)
        return next(self.shelves[key])

    def _free_places(self, *key: str | None) -> Iterator[int]:
        """Those that removals have left on a shelf, and then those after its last entry."""
        run = self.connection.execute
        query = "SELECT shelf FROM search_shelf WHERE game = ? AND kind = ? AND authority IS ?"
        if not run(query, key).fetchall():
            run("INSERT INTO search_shelf VALUES (NULL, ?, ?, ?, 0)", key)
        [(shelf,)] = run(query, key).fetchall()
        start = shelf * SLOTS
        # The index on `number` holds every place, and is far smaller than the table.
        query = "SELECT place FROM search_entry WHERE +place BETWEEN ? AND ?"
        taken = {place for (place,) in run(query, [start, start + SLOTS - 1])}
        return (place for place in count(start) if place not in taken)

    def _row(self, place: int, entry: Entry) -> tuple[object, ...]:
        analysed = ["\n".join(map(TERMS.of, text.split("\n"))) for text in entry.fields]
        found = strengths(entry, analysed)
        self._change(place, found)
        searchable = analysed[:-1]
        others = found.keys() - " ".join(searchable).split()
        cards = " ".join(map(card_term, cards_of(entry)))
        prose = entry.fields.body if entry.kind is Kind.RULING else ""
        return place, entry.number, entry.id, *searchable, cards, " ".join(sorted(others)), prose

    def _change(self, place: int, found: dict[str, int]) -> None:
        slot = place % BLOCK
        block = self.changes[place - slot]
        for one, strength in found.items():
            block[one][slot] = strength

    def _flush(self) -> None:
        run = self.connection.execute
        where = "FROM search_posting WHERE term = ? AND shelf = ? AND block = ?"
        for start, changes in self.changes.items():
            shelf, block = start // SLOTS, start % SLOTS // BLOCK
            for one, held in sorted(changes.items()):
                key = (one, shelf, block)
                for old in run(f"SELECT slots, strengths {where}", key).fetchall():
                    run(f"DELETE {where}", key)
                    merged = chain(postings.decode(*old), held.items())
                    held = {slot: strength for slot, strength in dict(merged).items() if strength}
                if held:
                    row = (*key, len(held), max(held.values()), *postings.encode(held))
                    run("INSERT INTO search_posting VALUES (?, ?, ?, ?, ?, ?, ?)", row)
        self.changes.clear()
        run(f"""UPDATE search_shelf SET slots = coalesce((
            SELECT max(place) % {SLOTS} + 1 FROM search_entry
            WHERE place >= shelf * {SLOTS} AND place < (shelf + 1) * {SLOTS}), 0)""")


def _ranges(places: list[int]) -> list[list[int]]:
    """The first and last of each run of consecutive places."""
    ranges: list[list[int]] = []
    for place in places:
        if ranges and ranges[-1][1] == place - 1:
            ranges[-1][1] = place
        else:
            ranges.append([place, place])
    return ranges


def _names(batch: dict[int, Entry]) -> Iterator[tuple[str, int, int, str]]:
    for place, entry in batch.items():
        if entry.kind is Kind.CARD:
            for key, form in nicknames([entry.id, *entry.fields.names.splitlines()]).items():
                yield key, place, form, entry.id


def _words(entries: Iterable[Entry]) -> list[tuple[str, str]]:
    """The words that a misspelt one may be read as, each with its term."""
    runs: set[str] = set()
    for entry in entries:
        runs.update(" ".join(entry.fields).split())
    return [(word, term(word)) for word in sorted(set(words(" ".join(runs)))) if word.isalpha()]
