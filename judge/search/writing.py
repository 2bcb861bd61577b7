"""Changing an index, a batch of entries at a time."""

from __future__ import annotations

import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import count, islice

from judge.search import postings
from judge.search.analysis import UNRANKED, implied, term, words
from judge.search.index import SLOTS, Entry, Kind, question_sum
from judge.search.nicknames import card_term, nicknames
from judge.search.postings import BLOCK
from judge.search.strengths import cards_of, evidence, marks, strengths

BATCH = BLOCK
MOST_RUNS = 200_000
SEARCHABLE = "title || ' ' || lead || ' ' || names || ' ' || body || ' ' || cards"


class Runs(dict[str, str]):
    """The terms of each run of characters between spaces, worked out when it is first met.

    `implying` has the runs that imply further terms, and `words` the words not yet written.
    """

    def __init__(self) -> None:
        super().__init__({"\n": "\n"})
        self.implying: dict[str, list[str]] = {}
        self.words: set[str] = set()

    def __missing__(self, run: str) -> str:
        spelt = words(run)
        self.words.update(filter(str.isalpha, spelt))
        if not run.isalpha() and (further := implied(run)):
            self.implying[run] = further
        self[run] = terms = " ".join(map(term, spelt))
        return terms

    def analyse(self, fields: Iterable[str]) -> tuple[list[str], list[str]]:
        """The terms of each field, line for line, and those that any of them implies."""
        analysed, further = [], []
        for text in fields:
            runs = text.replace("\n", " \n ").split(" ")
            analysed.append(" ".join(map(self.__getitem__, runs)))
            for run in filter(self.implying.__contains__, runs):
                further += self.implying[run]
        return analysed, further


class Writer:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection
        self.shelves: dict[tuple[str, Kind, str | None], Iterator[int]] = {}
        self.runs = Runs()
        # By the place at which a block starts, and by term: slots, each followed by its evidence.
        self.changes: dict[int, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))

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
            self._change(place, dict.fromkeys({*f"{searchable} {others}".split()} - UNRANKED, 0))
            if done % BATCH == 0 or done == len(places):
                self._flush(removing=True)
        if places:
            run("DELETE FROM search_name WHERE place NOT IN (SELECT place FROM search_entry)")
            run("DELETE FROM search_word WHERE term NOT IN (SELECT term FROM search_posting)")

    def add(self, entries: Iterable[Entry]) -> None:
        entries = iter(entries)
        while batch := {self._place(entry): entry for entry in islice(entries, BATCH)}:
            # FTS5 is quick only while its rows arrive in order.
            rows = (self._row(place, batch[place]) for place in sorted(batch))
            write = self.connection.executemany
            write("INSERT INTO search_entry VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)
            write(
                f"""INSERT INTO search_text (rowid, terms)
                SELECT place, {SEARCHABLE} FROM search_entry WHERE place BETWEEN ? AND ?""",
                _ranges(sorted(batch)),
            )
            write("INSERT INTO search_name VALUES (?, ?, ?, ?)", _names(batch))
            spelt = [(word, term(word)) for word in sorted(self.runs.words)]
            write("INSERT OR IGNORE INTO search_word VALUES (?, ?)", spelt)
            self.runs.words.clear()
            if len(self.runs) > MOST_RUNS:
                self.runs = Runs()
            self._flush(removing=False)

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
        analysed, further = self.runs.analyse(entry.fields)
        marked = marks(entry)
        self._change(place, evidence(entry, analysed, further))
        self._change(place, marked)
        *searchable, context = analysed
        cards = " ".join(map(card_term, cards_of(entry)))
        others = " ".join(dict.fromkeys([*context.split(), *further, *marked]))
        prose = entry.fields.body if entry.kind is Kind.RULING else ""
        question = question_sum(analysed[0].partition("\n")[0].split())
        return place, entry.number, entry.id, *searchable, cards, others, prose, question

    def _change(self, place: int, found: dict[str, int]) -> None:
        slot = place % BLOCK
        block = self.changes[place - slot]
        for one, amount in found.items():
            block[one] += slot, amount

    def _flush(self, *, removing: bool) -> None:
        run = self.connection.execute
        where = "FROM search_posting WHERE term = ? AND shelf = ? AND block = ?"
        for start, changes in self.changes.items():
            shelf, block = start // SLOTS, start % SLOTS // BLOCK
            for one, change in sorted(changes.items()):
                key, slots, values = (one, shelf, block), change[::2], strengths(change[1::2])
                if old := run(f"SELECT slots, strengths {where}", key).fetchone():
                    run(f"DELETE {where}", key)
                    held = dict(postings.decode(*old))
                    held.update(zip(slots, values, strict=True))
                    for slot in slots if removing else ():
                        del held[slot]
                    slots, values = list(held), bytes(held.values())
                if slots:
                    row = (*key, len(slots), max(values), *postings.encode(slots, values))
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
