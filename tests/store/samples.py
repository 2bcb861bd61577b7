"""A small library with a ruling of every verdict, for the tests of the store and all above it."""

import shutil
from functools import cache
from pathlib import Path
from unittest.mock import patch

from judge import Judge
from judge.library.rulings import read_rulings, ruling_files

FOLDER = Path(__file__).with_name("rulings")


@cache
def rulings():
    return tuple(read_rulings(ruling_files(FOLDER)))


def as_the_library():
    return patch("judge.library.rulings.shipped_rulings", rulings)


def home(factory):
    """A folder of the caller's own with the samples' store, which is built only once."""
    built = factory.getbasetemp() / "samples"
    with as_the_library():
        Judge(built).ruling_ids()
    return shutil.copytree(built, factory.mktemp("home"), dirs_exist_ok=True)
