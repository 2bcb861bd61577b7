"""A small library with a ruling of every verdict, for the tests of the store and all above it."""

import shutil
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from unittest.mock import patch

from judge import Judge
from judge.library.rulings import read_rulings, ruling_files

FOLDER = Path(__file__).with_name("rulings")


@cache
def rulings(game=None):
    return tuple(read_rulings(ruling_files(FOLDER))) if game in (None, "riftbound") else ()


@contextmanager
def as_the_library():
    """Patched where it is used: a module first imported meanwhile would keep the samples."""
    with (
        patch("judge.store.library.shipped_rulings", rulings),
        patch("judge.store.library.shipped_files", lambda: {r.id: r.path for r in rulings()}),
    ):
        yield


def home(factory):
    """A folder of the caller's own with the samples' store, which is built only once."""
    built = factory.getbasetemp() / "samples"
    with as_the_library():
        Judge(built).ruling_ids()
    return shutil.copytree(built, factory.mktemp("home"), dirs_exist_ok=True)
