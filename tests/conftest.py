import gc
import os
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from judge import Judge

# No test depends on the calendar, and neither does a command that a test starts.
os.environ["JUDGE_TODAY"] = "2027-01-01"

TESTS = Path(__file__).parent
# These start first, in this order, so that no worker is left alone with one of them at the end.
SLOWEST = ("site", "test_api.py", "rulings", "cli", "games", "table", "search", "store", "library")


def pytest_configure(config):
    """Build the store before any workers start, or each of them would."""
    if config.getoption("numprocesses", None) and not hasattr(config, "workerinput"):
        with TemporaryDirectory() as home:
            Judge(home).ruling_ids()


def pytest_collection():
    """Nearly all that is made while tests are collected lives to the end."""
    gc.set_threshold(100_000)


def pytest_collection_finish():
    """Or each full garbage collection would walk every ruling, card and test again."""
    gc.freeze()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """One worker takes a whole file. One takes all the site's files, which share their builds."""
    if not config.getoption("loadgroup", False):
        return
    ranks = {}
    for item in items:
        path = item.path.relative_to(TESTS)
        area = path.parts[0]
        item.add_marker(pytest.mark.xdist_group(area if area == "site" else path.as_posix()))
        ranks[item] = SLOWEST.index(area) if area in SLOWEST else len(SLOWEST)
    items.sort(key=ranks.get)
