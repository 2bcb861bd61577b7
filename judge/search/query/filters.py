"""Filters in a query, such as `card:zhonya` and `verdict:confirmed`."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection
from functools import partial

from judge.faults import quoted
from judge.games import GAMES
from judge.names import did_you_mean, fold, nearest
from judge.replay.results import Verdict
from judge.search.index.schema import Kind
from judge.search.query.mentions import cards_called
from judge.search.query.spelling import Speller
from judge.search.text.analysis import words
from judge.search.text.nicknames import LONGEST_NAME

CHOICES: dict[str, Collection[str]] = {
    "game": GAMES,
    "kind": tuple(Kind),
    "verdict": tuple(Verdict),
    "authority": ("official", "judge", "community"),
}
# A filter's name, any space after the colon, and its value if that is in quotes.
FILTER = r"""(?ix) (?<!\S) {} : (\s*) (?: "([^"]*)"? | (?=\S) )"""
# Overlooking one of these before a filter would give the opposite of what was asked.
JOINED = re.compile(r"\b(NOT|OR)\s+\Z")
SUGGESTIONS = 3


class Filters:
    """Takes the filters out of a query, and leaves the rest in `text`.

    An entry must have one of the values of each filter. Each of `cards` holds, by game, the cards
    that one `card:` may mean, and an entry must concern one from each. `problems` tells of unknown
    values, and `mended` is the query with their likeliest meanings.
    """

    def __init__(self, text: str) -> None:
        self.typed = self.text = self.mended = text
        self.values: dict[str, list[str]] = {}
        self.cards: list[dict[str, list[str]]] = []
        self.problems: list[str] = []
        for name, choices in CHOICES.items():
            self._take(name, partial(self._choose, name), partial(nearest, names=choices))

    def take_cards(self, speller: Speller) -> None:
        """Cards come last, since what their names mean depends on the games."""

        def accept(value: str) -> bool:
            if cards := cards_called(value, speller.index, speller.slang):
                self.cards.insert(0, cards)
            return bool(cards)

        def near(value: str) -> list[str]:
            guess = " ".join(map(speller.guess, words(value)))
            cards = cards_called(guess, speller.index, speller.slang).values()
            found = [card for its in cards for card in its][:SUGGESTIONS]
            return found or nearest(value, speller.index.store.card_spellings(), SUGGESTIONS)

        self._take("card", accept, near)

    def allows(self, name: str, value: str | None) -> bool:
        return name not in self.values or value in self.values[name]

    def _choose(self, name: str, value: str) -> bool:
        if chosen := [one for one in CHOICES[name] if fold(one) == fold(value)]:
            self.values.setdefault(name, []).extend(chosen)
        return bool(chosen)

    def _take(
        self, name: str, accept: Callable[[str], bool], near: Callable[[str], list[str]]
    ) -> None:
        if f"{name}:" not in self.text.lower():
            return
        for match in reversed(list(re.finditer(FILTER.format(name), self.text))):
            readings = self._readings(match)
            end = next((end for value, end in readings if accept(value)), None)
            if end is None:
                # In "my card: does it work?" the colon is only punctuation.
                if not readings or (match[1] and match[2] is None):
                    continue
                value, end = readings[-1]
                self._complain(name, value, self.text[match.start() : end], near(value))
            elif (found := JOINED.search(self.text[: match.start()])) and (
                found[1] == "NOT" or name == "card"
            ):
                self.problems.append(
                    f'{found[1]} cannot stand before "{name}:". Search without it.'
                )
            self.text = f"{self.text[: match.start()]} {self.text[end:]}"

    def _readings(self, match: re.Match[str]) -> list[tuple[str, int]]:
        """What the value may be and where it ends, longest first: a shell strips its quotes."""
        start = match.end()
        if match[2] is not None:
            return [(match[2], start)] if words(match[2]) else []
        ends = [start + word.end() for word in re.finditer(r"\S+", self.text[start:])]
        values = [(self.text[start:end], end) for end in reversed(ends[:LONGEST_NAME])]
        return [(value, end) for value, end in values if _is_value(value)]

    def _complain(self, name: str, value: str, typed: str, near: list[str]) -> None:
        if near:
            hint = did_you_mean(near)
            meant = f'"{near[0]}"' if " " in near[0] else near[0]
            self.mended = self.mended.replace(typed, f"{name}:{meant}")
        elif name in CHOICES:
            hint = f"Use one of: {', '.join(CHOICES[name])}."
        else:
            hint = "Check the spelling."
        self.problems.append(f"Unknown {name} {quoted(value)}. {hint}")


def _is_value(text: str) -> bool:
    """Whether the text has a word, and stops short of the next filter, phrase or operator."""
    return bool(words(text)) and not re.search(r'[":]|\s(AND|OR|NOT)\b', text)
