"""Finding the cards and rule numbers that a piece of prose speaks of."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from judge.names import fold

# A slash or a long dash parts two names as a space does.
WORD = re.compile(r"[^\s/—]+")
CAPITALISED = re.compile(r"""[A-ZÀ-Þ](?<![^\s/—"'“‘(\[*].)[^\s/—]*""")
POSSESSIVE = re.compile(r"['’]s\W*$")
ENDS_A_SENTENCE = (".", "?", ":", ";")
# A number with subrules needs no announcing. A bare one does, since it could count anything.
RULE_NUMBER = re.compile(
    r"""(?:(?P<tournament>\bTR|\b[Tt]ournament\ [Rr]ules?)|(?P<core>\bCR|\b[Rr]ules?))?
        [\s§#(]*(?<![\w.,$/-])(?P<number>\d{3}(?:\.\d{1,3}[a-z]?(?:\.(?:\d{1,2}|[a-z])\b)*)?)(?![\w%])""",
    re.VERBOSE,
)
HAS_NUMBER = re.compile(r"[0-9][0-9][0-9]")


class Mentions:
    """Knows some cards by all their names. A name that two cards share mentions neither."""

    def __init__(self, names: Iterable[tuple[str, str]]) -> None:
        self._cards: dict[str, str | None] = {}
        self._starts: set[str] = set()
        for name, card in names:
            key = fold(name)
            self._cards[key] = card if self._cards.get(key, card) == card else None
            self._starts.update(fold(name[: gap.start()]) for gap in re.finditer(r"[\s/-]", name))

    def cards_in(self, prose: str) -> list[str]:
        """The longest name at each place. It needs its capital, since many are common words."""
        found, done = [], 0
        for first in CAPITALISED.finditer(prose):
            if first.start() >= done and (match := self._longest(prose, first)):
                card, done = match
                found += [card] if card else []
        return list(dict.fromkeys(found))

    def _longest(self, prose: str, first: re.Match[str]) -> tuple[str | None, int] | None:
        word: re.Match[str] | None = first
        key, longest = "", None
        while word:
            text = word[0]
            whole = key + fold(text)
            if whole in self._cards:
                longest = self._cards[whole], word.end()
            elif "s" in text[-3:] and whole[:-1] in self._cards and POSSESSIVE.search(text):
                longest = self._cards[whole[:-1]], word.end()
            if whole not in self._starts or (text.endswith(ENDS_A_SENTENCE) and len(text) > 4):
                break
            key, word = whole, WORD.search(prose, word.end())
        return longest


def rules_in(prose: str) -> Iterator[tuple[str, str]]:
    """The document and number of each rule that is cited."""
    for found in RULE_NUMBER.finditer(prose) if HAS_NUMBER.search(prose) else ():
        if found["tournament"] or found["core"] or "." in found["number"]:
            yield "tournament" if found["tournament"] else "core", found["number"]


def ancestors(number: str) -> list[str]:
    """The numbers above a rule's, outermost first: 355 and 355.10 for 355.10.c, or 355.10c."""
    return [number[: cut.start()] for cut in re.finditer(r"\.|(?<=\d)(?=[a-z])", number)]
