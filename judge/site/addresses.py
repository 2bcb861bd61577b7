"""Where each page is. An address is ASCII, and follows "#/" in a link that people may keep."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache
from urllib.parse import quote, urlencode

from judge.names import fold


@lru_cache(maxsize=8192)
def page(*parts: object) -> str:
    return "/".join(quote(str(part), safe="") for part in parts)


def ruling(game: str, id: str) -> str:
    return page(game, "ruling", id)


@lru_cache(maxsize=8192)
def card(game: str, name: str) -> str:
    """Names that differ in a letter or a digit, as those of two cards must, differ here too."""
    words = map(fold, re.split(r"[\s/-]", unicodedata.normalize("NFKD", name)))
    return page(game, "card", "-".join(filter(None, words)) or name)


def penalty(game: str, id: str) -> str:
    return page(game, "penalty", id)


def guide(game: str) -> str:
    return page(game, "penalty-guide")


def assumption(game: str, name: str) -> str:
    return at(page(game, "assumptions"), name)


def at(address: str, place: str) -> str:
    return f"{address}?{urlencode({'at': place})}"


def table(**opening: str) -> str:
    return f"table?{urlencode(opening)}"


def search(query: str, **filters: str) -> str:
    return f"?{urlencode({'q': query, **filters})}"
