"""A database file that is made whole, sealed, and renamed over the old one.

It is never changed in place, so readers and builders need no lock. The seal is a checksum of its
bytes and of the files that it was made from: one comparison finds both a stale file and a damaged
one, even where SQLite would have read the damage without complaint.
"""

from __future__ import annotations

import sqlite3
import zlib
from contextlib import closing
from pathlib import Path

from judge.drafts import save_copy
from judge.library import shipped
from judge.store.home import uri

# The four bytes of SQLite's header that it leaves to the application as `user_version`.
SEAL = slice(60, 64)


def connect(path: Path) -> sqlite3.Connection | None:
    """A connection for reading, if the file is there and can be trusted."""
    # A wheel's own copy is trusted as its code is, which saves reading it all.
    if (shipped.IS_WHEEL and path == shipped.LIBRARY) or _is_sealed(path):
        return sqlite3.connect(uri(path, "ro"), uri=True, check_same_thread=False)
    return None


def in_memory(original: sqlite3.Connection | None = None) -> sqlite3.Connection:
    """A database to work on: an empty one, or a copy of one that is then closed."""
    copy = sqlite3.connect(":memory:", uri=True, check_same_thread=False)
    if original:
        with closing(original):
            original.backup(copy)
    return copy


def save(connection: sqlite3.Connection, path: Path) -> bool:
    """Whether it worked."""
    content = bytearray(connection.serialize())
    content[SEAL] = _seal(content)
    return save_copy(path, content)


def _is_sealed(path: Path) -> bool:
    try:
        content = path.read_bytes() if path.is_file() else b""
    except OSError:
        return False
    return content[SEAL] == _seal(content)


def _seal(content: bytes | bytearray) -> bytes:
    view, stamp = memoryview(content), shipped.stamps().store
    return zlib.crc32(view[SEAL.stop :], zlib.crc32(view[: SEAL.start], stamp)).to_bytes(4)
