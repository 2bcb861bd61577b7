"""The store that the site was built with: how it is carried to a phone, and set up there."""

from __future__ import annotations

import sqlite3
import zlib
from contextlib import closing

from judge.library import shipped
from judge.search.index.schema import Terms
from judge.site import columns
from judge.store import sealed
from judge.store.home import FILE_NAME
from judge.store.user import database

# It lies among the shipped files, whose text is read as UTF-8 with no need of chardet.
HOME = shipped.RULINGS / "store"
RULING_TEXTS, COLUMNS = "rulings.json", "library.pickle"


def lighten(library: sqlite3.Connection) -> None:
    """Drop what `install` can make again, and unpack what compresses better as a whole."""
    library.create_function("stored", 1, lambda one: zlib.compress(zlib.decompress(one), 0))
    library.execute("UPDATE search_entry SET terms = stored(terms)")
    library.execute("INSERT INTO search_text (search_text) VALUES ('delete-all')")


def install() -> None:
    """Make the library's file from its columns, once the bundles have been unpacked."""
    with (HOME / COLUMNS).open("rb") as dumped, closing(_library()) as library:
        columns.load(dumped, library)
    # A virtual table reads its plain ones only when it is opened.
    with closing(_library()) as library:
        entries = library.execute("SELECT place, terms FROM search_entry ORDER BY 1")
        texts = ((place, " ".join(Terms.unpack(packed))) for place, packed in entries)
        with library:
            library.executemany("INSERT INTO search_text (rowid, terms) VALUES (?, ?)", texts)
        if (HOME / database.FILE_NAME).is_file():
            # Where the store looks for the tables that follow the user's records.
            sealed.save(library, HOME / FILE_NAME)
    (HOME / COLUMNS).unlink()


def _library() -> sqlite3.Connection:
    library = sqlite3.connect(shipped.LIBRARY)
    library.execute("PRAGMA journal_mode = OFF")
    return library
