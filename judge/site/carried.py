"""The store that the site was built with: how it is carried to a phone, and set up there."""

from __future__ import annotations

import sqlite3
from contextlib import closing

from judge.library import shipped
from judge.search.index import packing
from judge.store import columns, sealed
from judge.store.home import FILE_NAME
from judge.store.user import database

# It lies among the shipped files, whose text is read as UTF-8 with no need of chardet.
HOME = shipped.RULINGS / "store"
RULING_TEXTS, COLUMNS = "rulings.json", "library.pickle"
# An engine knows its game's title, but a search loads none.
TITLES = "titles.json"


def install() -> None:
    """Make the library's file from its columns, once the bundles have been unpacked."""
    with (HOME / COLUMNS).open("rb") as dumped, closing(_library()) as library:
        columns.load(dumped, library)
    # A virtual table reads its plain ones only when it is opened.
    with closing(_library()) as library:
        packing.restore(library)
        if (HOME / database.FILE_NAME).is_file():
            # Where the store looks for the tables that follow the user's records.
            sealed.save(library, HOME / FILE_NAME)
    (HOME / COLUMNS).unlink()


def _library() -> sqlite3.Connection:
    library = sqlite3.connect(shipped.LIBRARY)
    library.execute("PRAGMA journal_mode = OFF")
    return library
