"""What a scenario expects, in plain words for a reader who has not seen its file."""

from __future__ import annotations

import re
from collections.abc import Iterable

from judge.games.protocol import Expectation
from judge.names import series


def say_expected(expectations: Iterable[Expectation]) -> list[str]:
    """A clause for each subject, such as "Vanguard Sergeant is in its base and has 2 damage"."""
    by_subject: dict[str, list[str]] = {}
    for one in expectations:
        by_subject.setdefault(one.title, []).append(one.phrase)
    game = by_subject.pop("", [])
    return [*(f"{title} {series(phrases)}" for title, phrases in by_subject.items()), *game]


def say_event(description: str, count: int) -> str:
    """That a kind of event happened so many times, from its entry in `Engine.events`."""
    clause = description[0].lower() + description[1:].partition(". ")[0].removesuffix(".")
    if count:
        return f"{clause} ({({1: 'once', 2: 'twice'}).get(count, f'{count} times')})"
    # "No" would deny only the first half of a longer sentence, or make a double negative.
    if simple := re.fullmatch(r"(?:an?|one) ((?:(?!\b(?:no|not|nothing)\b)[^,])+)", clause):
        return f"no {simple[1]}"
    return f"it never happened that {clause}"
