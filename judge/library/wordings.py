"""The official wordings that our cards were written from, known by their fingerprints alone."""

from __future__ import annotations

import re
from collections.abc import Mapping

from judge.library import compiled, shipped
from judge.library.files import read_data

FILE_NAME = "wordings.yaml"
REMINDER = re.compile(r"\([^()]*\)")


@compiled.for_each_game("wordings")
def known_wordings(game: str) -> Mapping[str, frozenset[str]]:
    path = shipped.RULINGS / game / FILE_NAME
    cards = read_data(path, Mapping[str, tuple[str, ...]]) if path.is_file() else {}
    return {str(name): frozenset(map(str, marks)) for name, marks in cards.items()}


def without_reminders(text: str) -> str:
    """Printings of one card differ in their reminder text, which has no rules meaning."""
    return REMINDER.sub("", text)
