from datetime import date

import pytest

from judge.dates import read_date
from judge.faults import InputError


@pytest.mark.parametrize(
    "text",
    [
        *("2026-03-30", "2026/3/30", "2026-03-30T09:15:00Z", "2026-03-30 09:15", "30.03.2026"),
        *("3/30/2026", "30 March 2026", "March 30th, 2026", "30-MAR-2026"),
    ],
)
def test_spellings_of_one_day(text):
    assert read_date(text) == date(2026, 3, 30)


def test_equal_day_and_month_are_not_ambiguous():
    assert read_date("03/03/2026") == date(2026, 3, 3)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("01/02/2026", "ambiguous"),
        ("2026-02-30", "not a day in the calendar"),
        ("2026-07-166", "not a day in the calendar"),
        ("0000-01-01", "not a day in the calendar"),
        ("30/03/26", "not a date"),
        ("March 2026", "not a date"),
        ("March April 2026", "not a date"),
        ("", "not a date"),
    ],
)
def test_refusals(text, cause):
    with pytest.raises(InputError, match=cause):
        read_date(text)
