"""Dates as people write them, without ever guessing between day and month."""

from __future__ import annotations

import os
import re
from datetime import UTC, date, datetime, timedelta

from judge.faults import fault, quoted

MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
HINT = 'Write it as 2026-03-30 or "30 March 2026".'


def today() -> date:
    """The calendar's day, unless `JUDGE_TODAY` stands in for it."""
    return read_date(day) if (day := os.environ.get("JUDGE_TODAY")) else date.today()


def now() -> datetime:
    """The moment in UTC. A later `JUDGE_TODAY` moves it on, so that nothing is stored before it."""
    return datetime.now(UTC) + max(today() - date.today(), timedelta())


def read_date(text: str) -> date:
    """The day that `text` names. A time of day after it is ignored."""
    day_only = re.sub(r"[T ]\d\d?:\d\d.*$", "", text.strip())
    parts = re.findall(r"\d{1,9}|[a-z]+", re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", day_only.lower()))
    numbers = [part for part in parts if part.isdigit()]
    months = [month for part in parts if (month := _month(part))]
    years = [number for number in numbers if len(number) == 4]
    if len(parts) != 3 or len(years) != 1 or len(numbers) + len(months) != 3 or len(months) > 1:
        raise fault(f"{quoted(text)} is not a date.", HINT, at=text)
    rest = [int(number) for number in numbers if len(number) != 4]
    if months:
        month, day = months[0], rest[0]
    elif parts[0] == years[0]:
        month, day = rest
    elif rest[0] != rest[1] and all(1 <= number <= 12 for number in rest):
        cause = f"{quoted(text)} is ambiguous: either number could be the month."
        raise fault(cause, HINT, at=text)
    else:
        month, day = sorted(rest)
    try:
        return date(int(years[0]), month, day)
    except ValueError:
        raise fault(f"{quoted(text)} is not a day in the calendar.", HINT, at=text) from None


def _month(word: str) -> int | None:
    named = (n for n, name in enumerate(MONTHS, 1) if len(word) >= 3 and name.startswith(word))
    return next(named, None)


def check_is_past(ruled: date | None, latest: date) -> None:
    """A ruling's date vouches for it against every erratum until then."""
    if ruled and ruled > latest:
        raise fault(f"The date {ruled} is still to come.", "Give the day on which it was ruled.")
