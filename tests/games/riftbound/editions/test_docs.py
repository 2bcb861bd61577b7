"""The page on editions keeps up with the periods, the errata, the switches and the card pool."""

import re
from pathlib import Path

import pytest

from judge.games.riftbound.model.switches import Switch
from judge.library.errata import shipped_errata
from judge.library.rulebook import periods
from tests.games.riftbound.editions.contrasts import SHIPPED

PAGE = (Path(__file__).parents[4] / "docs" / "editions.md").read_text("utf-8")


def table(heading):
    """The rows of the first table under a heading."""
    section = PAGE.partition(f"## {heading}\n")[2]
    lines = re.search(r"(?m)(^\|.*\n)+", section)[0].splitlines()[2:]
    return [[cell.strip(" `") for cell in line.split("|")[1:-1]] for line in lines]


def test_it_lists_every_period():
    assert table("Periods") == [
        [str(period.effective), period.name, period.edition, ", ".join(period.releases)]
        for period in periods("riftbound")
    ]


def test_it_lists_every_errata_file():
    files = sorted([str(file.effective), file.name] for file in shipped_errata("riftbound"))
    assert [row[:2] for row in table("Errata")] == files


def test_it_names_every_switch():
    assert sorted(row[0] for row in table("Switches")) == sorted(one.label for one in Switch)


@pytest.mark.parametrize(("switch", "when"), [row[:2] for row in table("Switches")])
def test_it_says_when_each_switch_is_on(switch, when):
    days = [change.effective for change in SHIPPED.changes if change.name == switch]
    turns = [f"{'from' if SHIPPED.on(day).follows(switch) else 'until'} {day}" for day in days]
    assert re.findall(r"\w+ [\d-]{10}", when) == turns
