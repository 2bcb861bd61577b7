"""Names as people type them: any case, any accents, any punctuation."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from functools import lru_cache
from typing import Generic, TypeVar

from judge.faults import Faults, InputError, fault, quoted

T = TypeVar("T")

RULING_ID = re.compile(r"\w[\w.-]{0,119}")


@lru_cache(maxsize=8192)
def fold(name: str) -> str:
    """The letters and digits of a name, which are all that tells two names apart."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))


def storable(text: str) -> str:
    """Text that SQLite will take. An argument that was not Unicode holds lone surrogates."""
    return text.replace("\0", "").encode(errors="replace").decode()


def series(words: Iterable[object], conjunction: str = "and") -> str:
    """Words as a list in a sentence: "a, b and c"."""
    *rest, last = [str(word) for word in words] or [""]
    return f"{', '.join(rest)} {conjunction} {last}" if rest else last


def counted(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def nearest(text: str, names: Iterable[str], limit: int = 3) -> list[str]:
    """The names that `text` may be a part or a misspelling of, likeliest first."""
    from difflib import get_close_matches

    key = fold(text[:100])
    spellings = {fold(name): name for name in names}
    close = get_close_matches(key, spellings, limit, cutoff=0.65)
    holding = sorted((name for name in spellings if len(key) > 1 and key in name), key=len)
    starting = [name for name in holding if name.startswith(key)]
    return [spellings[name] for name in dict.fromkeys(starting + close + holding)][:limit]


def misspelt(text: str, names: Iterable[str]) -> str | None:
    """The name that `text` is so close to that reading can go on as if it were written."""
    from difflib import get_close_matches

    spellings = {fold(name): name for name in names}
    close = get_close_matches(fold(text[:100]), spellings, 1, cutoff=0.8)
    return spellings[close[0]] if close else None


def suggest(text: str, names: Iterable[str]) -> str | None:
    """A hint for an unknown word: its near misses, or else the whole list if that is short."""
    names = list(dict.fromkeys(names))
    listed = f"Use one of: {', '.join(names)}." if 0 < len(names) <= 30 else None
    return did_you_mean(nearest(text, names)) or listed


def did_you_mean(names: Sequence[str]) -> str | None:
    return f"Did you mean {series(map(quoted, names), 'or')}?" if names else None


class Names(Generic[T]):
    """Finds things by name. A name that several things share is an error, never a guess."""

    def __init__(self, noun: str, named: Iterable[tuple[str, T]] = ()) -> None:
        self.noun = noun
        self._spellings: dict[str, str] = {}
        self._meanings: dict[str, tuple[T, ...]] = {}
        self._longest = 0
        self._faults: Faults | None = None
        for name, value in named:
            self.add(name, value)

    def add(self, name: str, value: T, *, suggested: bool = True) -> None:
        key = fold(name)
        if suggested:
            self._spellings.setdefault(key, name)
        meanings = self._meanings.get(key, ())
        if value not in meanings:
            self._meanings[key] = (*meanings, value)
        if len(key) > self._longest:
            self._longest = len(key)

    def fall_back_on(self, others: Names[T]) -> None:
        """Add each of some other names that has no meaning yet."""
        spellings = dict(others._spellings)
        for key in spellings.keys() & self._meanings.keys():
            del spellings[key]
        self._spellings |= spellings
        self._meanings = others._meanings | self._meanings
        self._longest = max(self._longest, others._longest)

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and bool(self.meanings(name))

    def __iter__(self) -> Iterator[str]:
        return iter(self._spellings.values())

    def meanings(self, name: str) -> Sequence[T]:
        return self._under(fold(name))

    def _under(self, key: str) -> Sequence[T]:
        return self._meanings.get(key, ())

    def forgiving(self, faults: Faults) -> Names[T]:
        """These names, but a slip in spelling one is noted in `faults` and then overlooked."""
        names = copy(self)
        names._faults = faults
        return names

    def find(self, name: str) -> T:
        match self.meanings(name):
            case [value]:
                return value
            case []:
                if self._faults and (meant := misspelt(name, self)):
                    self._faults.extend(self.unknown(name).faults)
                    return self.meanings(meant)[0]
                raise self.unknown(name)
            case several:
                choices = series((quoted(str(value)) for value in several), "or")
                raise fault(f"{quoted(name)} is ambiguous.", f"Say {choices}.", at=name)

    def unknown(self, name: str) -> InputError:
        hint = suggest(name, self) or "Check the spelling."
        if "," in name and all(part in self for part in name.split(",")):
            hint = "Put a list in square brackets."
        return fault(f"Unknown {self.noun} {quoted(name)}.", hint, at=name)

    def span(self, words: Sequence[str], start: int = 0) -> int:
        """How many words from `start` make up the longest name; 0 if no name starts there."""
        key, longest = "", 0
        for position in range(start, len(words)):
            key += fold(words[position])
            if len(key) > self._longest:
                break
            if self._under(key):
                longest = position - start + 1
        return longest
