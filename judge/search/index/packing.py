"""The index as it is carried to a phone, without what can be made again there."""

from __future__ import annotations

import sqlite3
import zlib

from judge.search.index.schema import Terms


def lighten(library: sqlite3.Connection) -> None:
    """Drop the full-text table's rows, and unpack what compresses better as a whole."""
    library.create_function("stored", 1, lambda one: zlib.compress(zlib.decompress(one), 0))
    library.execute("UPDATE search_entry SET terms = stored(terms)")
    library.execute("INSERT INTO search_text (search_text) VALUES ('delete-all')")


def restore(library: sqlite3.Connection) -> None:
    entries = library.execute("SELECT place, terms FROM search_entry ORDER BY 1")
    texts = ((place, " ".join(Terms.unpack(packed))) for place, packed in entries)
    with library:
        library.executemany("INSERT INTO search_text (rowid, terms) VALUES (?, ?)", texts)
