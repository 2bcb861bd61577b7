"""A database as the columns of its tables. So written, it compresses to half of its file's size.

Like values stand together, and the indexes are left to be built again.
"""

from __future__ import annotations

import io
import pickle
import sqlite3

from judge.store import sealed

SCHEMA = "SELECT type, name, sql FROM sqlite_master WHERE name NOT LIKE 'sqlite%' ORDER BY rowid"
VIRTUAL = "CREATE VIRTUAL"


def dump(database: sqlite3.Connection) -> bytes:
    schema = list(map(tuple, database.execute(SCHEMA)))
    # A virtual table keeps its rows in plain ones.
    tables = (name for type, name, sql in schema if type == "table" and VIRTUAL not in sql)
    columns = {
        name: list(zip(*database.execute(f'SELECT * FROM "{name}" NOT INDEXED'), strict=True))
        for name in tables
    }
    pickler = pickle.Pickler(written := io.BytesIO(), protocol=5)
    # With no references between values, equal databases give equal bytes.
    pickler.fast = True
    pickler.dump((schema, columns))
    return written.getvalue()


def load(dumped: bytes) -> sqlite3.Connection:
    """Only for what `dump` wrote, since a pickle can run code."""
    schema, columns = pickle.loads(dumped)
    with sealed.in_memory() as database:
        for type, name, sql in sorted(schema, key=lambda one: one[0] != "table"):
            if database.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [name]).fetchone():
                database.execute(f'DELETE FROM "{name}"')
            else:
                database.execute(sql)
            if type == "table" and (its := columns.pop(name, None)):
                insert = f'INSERT INTO "{name}" VALUES ({", ".join("?" * len(its))})'
                database.executemany(insert, zip(*its, strict=True))
    # A virtual table reads its plain ones only when it is opened.
    database.deserialize(database.serialize())
    return database
