"""The full-text index: a table of terms for each kind of thing, and the words that they came from.

Each kind has its own table, since a word that is rare among cards may be common among rulings.
"""

from __future__ import annotations

import sqlite3
from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from judge.search.analysis import compounds, term, words


class Kind(StrEnum):
    RULING = "ruling"
    CARD = "card"
    RULE = "rule"
    PENALTY = "penalty"


class Fields(NamedTuple):
    """The text of one entry, from what says most about it to what says least."""

    title: str = ""
    lead: str = ""
    names: str = ""
    body: str = ""
    context: str = ""


class Entry(NamedTuple):
    """One text to be found. `number` is unique in its database; several may share an `id`.

    A card's `title` is its name, and its `names` are its other names, one to a line. `cards` are
    the names of those that a ruling concerns, the chief ones first.
    """

    number: int
    kind: Kind
    game: str
    id: str
    fields: Fields
    cards: tuple[str, ...] = ()
    authority: str | None = None


# Raised whenever an index that was written earlier must be dropped and written again.
INDEX_VERSION = 1
TABLES = {
    "search_term": "(kind, term, entries, PRIMARY KEY (term, kind)) WITHOUT ROWID",
    "search_word": "(word PRIMARY KEY, uses) WITHOUT ROWID",
    "search_size": "(kind PRIMARY KEY, entries, title, lead, names, body, context)",
}
# The columns hold finished terms, so FTS5 has only to split them at the spaces.
TEXT_TABLE = """CREATE VIRTUAL TABLE IF NOT EXISTS search_{kind} USING fts5(
    title, lead, names, body, context, game UNINDEXED, id UNINDEXED,
    tokenize = "ascii tokenchars '+-.'")"""


def update_index(
    connection: sqlite3.Connection, added: Iterable[Entry], removed: Iterable[int] = ()
) -> None:
    """Remove some entries and then add others, within the caller's transaction."""
    for name, columns in TABLES.items():
        connection.execute(f"CREATE TABLE IF NOT EXISTS {name} {columns}")
    for kind in Kind:
        connection.execute(TEXT_TABLE.format(kind=kind))
    holding: Counter[tuple[Kind, str]] = Counter()
    uses: Counter[str] = Counter()
    sizes = {kind: [0] * (1 + len(Fields._fields)) for kind in Kind}

    def tally(kind: Kind, columns: list[list[str]], sign: int) -> None:
        holding.update({(kind, one): sign for column in columns for one in column})
        for position, amount in enumerate([1, *map(len, columns)]):
            sizes[kind][position] += sign * amount

    for number in removed:
        for kind in Kind:
            where = f"FROM search_{kind} WHERE rowid = ?"
            if row := connection.execute(f"SELECT * {where}", [number]).fetchone():
                tally(kind, [text.split() for text in row[:-2]], -1)
                connection.execute(f"DELETE {where}", [number])
    for entry in added:
        found = [words(text) + compounds(text) for text in entry.fields]
        uses.update(word for column in found for word in column if word.isalpha())
        columns_ = [[term(word) for word in column] for column in found]
        tally(entry.kind, columns_, 1)
        connection.execute(
            f"""INSERT INTO search_{entry.kind} (rowid, title, lead, names, body, context, game, id)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?)""",
            (entry.number, *map(" ".join, columns_), entry.game, entry.id),
        )
    connection.executemany(
        """INSERT INTO search_term VALUES (?, ?, ?)
        ON CONFLICT DO UPDATE SET entries = entries + excluded.entries""",
        ((*key, count) for key, count in holding.items()),
    )
    connection.execute("DELETE FROM search_term WHERE entries = 0")
    connection.executemany(
        """INSERT INTO search_word VALUES (?, ?)
        ON CONFLICT DO UPDATE SET uses = uses + excluded.uses""",
        uses.items(),
    )
    sums = ", ".join(f"{name} = {name} + excluded.{name}" for name in ("entries", *Fields._fields))
    connection.executemany(
        f"INSERT INTO search_size VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET {sums}",
        ((kind, *size) for kind, size in sizes.items()),
    )


def drop_index(connection: sqlite3.Connection) -> None:
    """Drop the tables of an index of any version, within the caller's transaction."""
    query = """SELECT name FROM main.sqlite_schema WHERE type = 'table' AND name GLOB 'search_*'
        ORDER BY sql NOT LIKE 'CREATE VIRTUAL%'"""
    for (name,) in connection.execute(query).fetchall():
        connection.execute(f'DROP TABLE IF EXISTS main."{name}"')
