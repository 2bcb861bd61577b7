"""Where the files that ship with the package are, and whether they have changed."""

import os
import zlib
from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries them inside the package; a checkout keeps them beside it.
IS_WHEEL = (_PACKAGE / "shipped" / "rulings").is_dir()
ROOT = _PACKAGE / "shipped" if IS_WHEEL else _PACKAGE.parent

RULINGS = ROOT / "rulings"
SCHEMA = ROOT / "schema"
TEMPLATES = ROOT / "templates"
COMPILED = ROOT / "compiled"
# The store as it is before a user has added anything.
LIBRARY = COMPILED / "library.db"
# A wheel's files never change, so it holds the stamps that they had when it was built.
STAMPS = "stamps.txt"
# Reading the shipped files takes these packages, and the modules that lie beside them.
READERS = ("games", "library")
# These only use the store, so it need not be built again for them.
USERS = ("ask", "cli", "decks", "mcp", "site", "table")
TOPICS, QUESTIONS = "topics", "questions"


class Stamps(NamedTuple):
    """Each changes with the one before it, and with some more files."""

    cards: int  # the cards, errata and rules, and the code that reads them
    rulings: int
    store: int
    everything: int


@cache
def stamps() -> Stamps:
    if IS_WHEEL:
        return Stamps(*map(int, (COMPILED / STAMPS).read_text().split()))
    return stamps_of(_PACKAGE, RULINGS)


def stamps_of(package: Path, rulings: Path) -> Stamps:
    cards, topics, store, rest = (list[object]() for _ in Stamps._fields)
    for entry in _entries(str(package)):
        is_reader = entry.name in READERS or not entry.is_dir()
        (cards if is_reader else rest if entry.name in USERS else store).extend(_files(entry))
    for game in _entries(str(rulings)):
        for entry in _entries(game.path) if game.is_dir() else [game]:
            (topics if entry.name in (TOPICS, QUESTIONS) else cards).extend(_files(entry))
    texts = (ascii(files).encode() for files in (cards, topics, store, rest))
    return Stamps(*list(accumulate(texts, lambda sum, text: zlib.crc32(text, sum), initial=0))[1:])


def _files(entry: os.DirEntry[str]) -> Iterator[object]:
    if entry.is_dir():
        for inner in _entries(entry.path):
            yield from _files(inner)
    else:
        status = entry.stat()
        yield entry.path, status.st_size, status.st_mtime_ns


def _entries(folder: str) -> list[os.DirEntry[str]]:
    with os.scandir(folder) as entries:
        seen = (one for one in entries if one.name[0] != "." and one.name != "__pycache__")
        return sorted(seen, key=lambda one: one.name)
