"""Stepping through what is said of a board, with room to go back."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import TypeVar

from judge.faults import InputError, fault, quoted
from judge.games.reader import MAX_LENGTH
from judge.names import fold

T = TypeVar("T")

# Braces, one deep in each other, and quoted text are each one word.
WORD = re.compile(r"""\{(?:[^{}]|\{[^{}]*\})*\}|["“„][^"“”]*["“”]|[,;]|[^\s,;]+""")
NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
SPELT = {word: number for number, word in enumerate((*NUMBERS, "eleven", "twelve"))}
NUMBERED = re.compile(r"\b(\d+(?=-[a-z])|[a-z]+(?=-(?:player|might)))-", re.I)
JOINERS = (", and", ",", "and", "&", ";")
DIGITS = re.compile(r"x?([0-9]{1,4})x?")


class Words:
    def __init__(self, text: str) -> None:
        if len(text) > MAX_LENGTH:
            raise fault(f"The line is over the limit of {MAX_LENGTH:,} characters.", "Split it.")
        self.typed: list[str] = []
        for word in WORD.findall(NUMBERED.sub(r"\1 ", text)):
            self.typed += [word] if fold(word) or word in ",;&" else []
        self.keys = [word if word in ",;&" or word[0] == "{" else fold(word) for word in self.typed]
        self.at = 0

    @property
    def next(self) -> str:
        """The key of the next word, or "" at the end."""
        return self.keys[self.at] if self.at < len(self.keys) else ""

    @property
    def after_stop(self) -> bool:
        return self.at > 0 and self.typed[self.at - 1].endswith((".", ";"))

    @property
    def at_clause_end(self) -> bool:
        return self.next in ("", *JOINERS) or self.after_stop

    def take(self, *phrases: str) -> str | None:
        """Step over the first of these phrases that comes next, and return it."""
        for phrase in phrases:
            wanted = [fold(word) or word for word in phrase.split()]
            if self.keys[self.at : self.at + len(wanted)] == wanted:
                self.at += len(wanted)
                return phrase
        return None

    def meaning(self, phrases: Mapping[str, T]) -> T | None:
        """Step over the longest of these phrases that comes next, and return what it means."""
        found = self.take(*sorted(phrases, key=len, reverse=True))
        return phrases[found] if found else None

    def number(self) -> int | None:
        typed = "".join(self.typed[self.at : self.at + 1]).lower().strip(".()")
        digits = DIGITS.fullmatch(typed)
        number = int(digits[1]) if digits else SPELT.get(typed)
        self.at += number is not None
        return number

    def runs(self, most: int) -> Iterator[tuple[int, str]]:
        """Each run of words from here, the longest first, with the place at which it ends."""
        for end in range(min(self.at + most, len(self.typed)), self.at, -1):
            if self.keys[end - 1] not in ",;&" and ";" not in self.keys[self.at : end]:
                yield end, self.text(self.at, end)

    def text(self, start: int, end: int | None = None) -> str:
        return " ".join(self.typed[start:end]).replace(" ,", ",").strip('"“”„.')

    def left_over(self, hint: str) -> InputError:
        if not self.next:
            return fault("The line ends too soon.", hint)
        return fault(f"{quoted(self.text(self.at))} was not understood.", hint)
