"""Finding a copy of the library's tables that follows the user's records, or making one.

The shipped copy lies beside the code. It serves until a record bears on a verdict, and from then on
the user's folder has its own, in which each change replays only what it touches.
"""

from __future__ import annotations

import sqlite3
import zlib
from pathlib import Path
from typing import Protocol

from judge.library import shipped
from judge.store import sealed
from judge.store.home import FILE_NAME
from judge.store.user import database
from judge.store.user.queries import records_in

SPARE = f"shipped-{FILE_NAME}"
# The records that may hold a newer text than the engine plays.
TEXTS = "kind IN ('erratum', 'card', 'rulebook')"
# All the records that verdicts depend on. Each half can use an index.
INPUTS = f"""SELECT number, digest, stored FROM record INDEXED BY record_played WHERE played
    UNION ALL SELECT number, digest, stored FROM record WHERE {TEXTS}"""


class Writer(Protocol):
    def fill(self, empty: sqlite3.Connection) -> None:
        """Write the shipped library."""

    def update(self, library: sqlite3.Connection) -> None:
        """Make a copy of it follow the user's records."""


def as_shipped(home: Path, writer: Writer) -> sqlite3.Connection:
    """A wheel has it ready. A checkout that cannot be written to keeps it in the user's folder."""
    places = (home / SPARE, shipped.LIBRARY)
    if found := next(filter(None, map(sealed.connect, places)), None):
        return found
    connection = sealed.in_memory()
    with connection:
        writer.fill(connection)
    any(sealed.save(connection, place) for place in reversed(places))
    return connection


def has_texts(home: Path) -> bool:
    """This needs no library, and so builds none."""
    with records_in(home) as records:
        return bool(records.db.execute(f"SELECT 1 FROM record WHERE {TEXTS}").fetchone())


def following(home: Path, records: sqlite3.Connection | None, writer: Writer) -> sqlite3.Connection:
    if not (records and records.execute(f"{INPUTS} LIMIT 1").fetchone()):
        return as_shipped(home, writer)
    revision, own = database.revision(records), sealed.connect(home / FILE_NAME)
    was = own and own.execute("SELECT revision, inputs FROM built_from").fetchone()
    if own and was and was[0] == revision:
        return own
    inputs = zlib.crc32(ascii(sorted(map(tuple, records.execute(INPUTS)))).encode())
    connection = sealed.in_memory(own or as_shipped(home, writer))
    with connection:
        if not (was and was[1] == inputs):
            writer.update(connection)
        connection.execute("DELETE FROM built_from")
        connection.execute("INSERT INTO built_from VALUES (?, ?)", [revision, inputs])
    sealed.save(connection, home / FILE_NAME)
    return connection
