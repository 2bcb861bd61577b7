"""A database as the columns of its tables. So written, it compresses to half of its file's size.

Like values stand together, and the indexes are left to be built again. Each table is a pickle of
its own, since a browser never gets back the memory that loading them all at once would take.
"""

from __future__ import annotations

import io
import pickle
import sqlite3
from typing import BinaryIO

SCHEMA = """SELECT name, type = 'table' AND sql NOT LIKE 'CREATE VIRTUAL%', sql FROM sqlite_master
    WHERE name NOT LIKE 'sqlite%' ORDER BY type != 'table', rowid"""


def dump(database: sqlite3.Connection) -> bytes:
    pickler = pickle.Pickler(written := io.BytesIO(), protocol=5)
    # With no references between values, equal databases give equal bytes.
    pickler.fast = True
    for name, has_rows, sql in database.execute(SCHEMA).fetchall():
        rows = database.execute(f'SELECT * FROM "{name}" NOT INDEXED') if has_rows else ()
        pickler.dump((name, sql, list(zip(*rows, strict=True))))
    pickler.dump(None)
    return written.getvalue()


def load(dumped: BinaryIO, empty: sqlite3.Connection) -> None:
    """Only for what `dump` wrote, since a pickle can run code."""
    with empty:
        while part := pickle.load(dumped):
            name, sql, columns = part
            # A virtual table makes the plain ones that hold its rows.
            is_made = empty.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [name]).fetchall()
            empty.execute(f'DELETE FROM "{name}"' if is_made else sql)
            if columns:
                insert = f'INSERT INTO "{name}" VALUES ({", ".join("?" * len(columns))})'
                empty.executemany(insert, zip(*columns, strict=True))
