"""Filters in a query, such as `card:zhonya` and `verdict:confirmed`."""

from __future__ import annotations

import re
from collections.abc import Collection

from judge.faults import quoted
from judge.games import GAMES
from judge.names import fold, nearest, series, suggest
from judge.replay.results import Verdict
from judge.search.analysis import words
from judge.search.index import Kind
from judge.search.mentions import cards_called
from judge.search.nicknames import LONGEST_NAME
from judge.search.shelves import Shelves
from judge.search.slang import Slang

CHOICES: dict[str, Collection[str]] = {
    "game": GAMES,
    "kind": tuple(Kind),
    "verdict": tuple(Verdict),
    "authority": ("official", "judge", "community"),
}
FILTER = r"""(?ix) (?<!\S) (card|game|kind|verdict|authority) : (\s*) (?: "([^"]*)"? | (?=\S) )"""
WORD = r"\S+"


class Filters:
    """Takes the filters out of a query, and leaves the rest in `text`.

    An entry must have one of the values of each filter, and a card of each group in `cards`.
    `problems` tells of unknown values, and `mended` is the query with their likeliest meanings.
    """

    def __init__(self, text: str) -> None:
        self.text = self.mended = text
        self.values: dict[str, list[str]] = {}
        self.cards: list[dict[str, list[str]]] = []
        self.problems: list[str] = []
        for name in CHOICES if ":" in text else ():
            self._take(name, None)

    def take_cards(self, shelves: Shelves, slang: Slang) -> None:
        """Cards come last, since what their names mean depends on the games."""
        if ":" in self.text:
            self._take("card", (shelves, slang))

    def allows(self, name: str, value: str | None) -> bool:
        return name not in self.values or value in self.values[name]

    def _take(self, name: str, known: tuple[Shelves, Slang] | None) -> None:
        found = [one for one in re.finditer(FILTER, self.text) if one[1].lower() == name]
        for match in reversed(found):
            if not (readings := self._readings(match)):
                continue
            end = next((end for value, end in readings if self._accept(name, value, known)), None)
            if end is None:
                # In "my card: does it work?" the colon is only punctuation.
                if match[2] and match[3] is None:
                    continue
                value, end = readings[-1]
                self._complain(name, value, self.text[match.start() : end], known)
            self.text = f"{self.text[: match.start()]} {self.text[end:]}"

    def _accept(self, name: str, value: str, known: tuple[Shelves, Slang] | None) -> bool:
        if known and (cards := cards_called(value, *known)):
            self.cards.insert(0, cards)
            return True
        if chosen := [one for one in CHOICES.get(name, ()) if fold(one) == fold(value)]:
            self.values.setdefault(name, []).extend(chosen)
        return bool(chosen)

    def _readings(self, match: re.Match[str]) -> list[tuple[str, int]]:
        """What the value may be and where it ends, longest first: a shell strips its quotes."""
        if match[3] is not None:
            return [(match[3], match.end())] if words(match[3]) else []
        ends = [one.end() for one in re.compile(WORD).finditer(self.text, match.end())]
        values = [(self.text[match.end() : end], end) for end in ends[:LONGEST_NAME]]
        return [(value, end) for value, end in reversed(values) if _is_value(value)]

    def _complain(
        self, name: str, value: str, typed: str, known: tuple[Shelves, Slang] | None
    ) -> None:
        if known:
            near = nearest(value, known[0].store.card_spellings())
            hint = f"Did you mean {series(map(quoted, near), 'or')}?" if near else None
        else:
            near, hint = nearest(value, CHOICES[name]), suggest(value, CHOICES[name])
        self.problems.append(f"Unknown {name} {quoted(value)}. {hint or 'Check the spelling.'}")
        if near:
            meant = f'"{near[0]}"' if " " in near[0] else near[0]
            self.mended = self.mended.replace(typed, f"{name}:{meant}")


def _is_value(text: str) -> bool:
    """Whether the text has a word, and stops short of the next filter, phrase or operator."""
    return bool(fold(text)) and not re.search(r'[":]|\s(AND|OR|NOT)\b', text)
