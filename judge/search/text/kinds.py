"""The kinds that a card is of, in the words that a general question would use for it.

`kinds-GAME.txt` says how they are told from a card's text.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache

from judge.search.text.slang import SHIPPED

# In words. A line of a card that is no longer than this is a keyword, with any value.
LONGEST_KEYWORD = 2


def kinds(game: str, type: str, abilities: Sequence[str]) -> list[str]:
    """In a game with no file of kinds, they are the card's keywords."""
    if not (patterns := _patterns(game)):
        return [line for line in abilities if len(line.split()) <= LONGEST_KEYWORD]
    text = "\n".join((type, *abilities))
    return list(dict.fromkeys(words for words, pattern in patterns if pattern.search(text)))


@cache
def _patterns(game: str) -> list[tuple[str, re.Pattern[str]]]:
    path = SHIPPED / f"kinds-{game}.txt"
    lines = path.read_text(encoding="utf-8").splitlines() if path.is_file() else []
    written = (line.split(": ", 1) for line in lines if line and not line.startswith("#"))
    return [(words, re.compile(one, re.IGNORECASE | re.MULTILINE)) for words, one in written]
