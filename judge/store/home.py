"""The store's folder, and what can go wrong with the files in it."""

from __future__ import annotations

import os
import sqlite3
from pathlib import Path

from judge.faults import InputError, fault

# Only what can be rebuilt goes in this file. A user's own data is kept beside it.
FILE_NAME = "library.db"
CATALOGUE = "catalogue.db"
# Seconds to wait for another process, which may be importing 150,000 rulings.
PATIENCE = 120
ROOM = "cache_size = -24000"


def locate(home: Path | None) -> Path:
    """The store's folder: the one given, or `JUDGE_HOME`, or the platform's data folder."""
    if home is None and (chosen := os.environ.get("JUDGE_HOME")):
        home = Path(chosen)
    if home is None:
        from platformdirs import user_data_path

        home = user_data_path("judge", appauthor=False)
    try:
        return home.expanduser().absolute()
    except (OSError, RuntimeError) as error:
        raise unusable(home, error) from None


def uri(path: Path, mode: str) -> str:
    """SQLite takes no host in an address, so a Windows network share goes in the path."""
    address = path.as_uri()
    if not address.startswith("file:///"):
        address = address.replace("file://", "file:////", 1)
    return f"{address}?mode={mode}"


def unusable(home: Path, error: Exception) -> InputError:
    if "no such module: fts5" in str(error).lower():
        cause = f"This Python's SQLite ({sqlite3.sqlite_version}) lacks FTS5, which search needs."
        return fault(cause, "Install judge with a Python from python.org or conda.")
    why = "it is not a folder" if isinstance(error, FileExistsError) else None
    why = why or getattr(error, "strerror", None) or str(error).rstrip(".")
    hint = {
        sqlite3.SQLITE_BUSY: "Another judge is writing to it. Try again when that is done.",
        sqlite3.SQLITE_FULL: "Free some space, and try again. Nothing was lost.",
    }.get(_code(error), "Set JUDGE_HOME to a folder that you can write to.")
    return fault(f"Cannot keep the store here: {why}.", hint, file=home)


def is_damage(error: sqlite3.Error) -> bool:
    """Whether the fault is in a database's contents, rather than in getting at them."""
    signs = ("no such table", "no such column", "vtable", "malformed", "decode", "unsupported file")
    is_corrupt = _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return is_corrupt or any(sign in str(error) for sign in signs)


def _code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF
