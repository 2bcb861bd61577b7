"""The cards that a name on a list could mean."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import islice, takewhile

from judge.decks.cards import DeckCard
from judge.decks.spelling import Spellings
from judge.names import fold

# OGN-066a/298, VEN-R01, or OGN-066-2 as Tabletop Simulator picks the art.
CODE = r"([A-Z]{3})[-_ ]?(R|SP|T)?(\d{1,3})(?:[a-z*]|-star)?(?:[-/]\d{1,3})?"
WHOLE_CODE = re.compile(CODE, re.I)
# A code before or after a name, perhaps in brackets, or as in "Defy (OGN) 45".
CODE_BESIDE = re.compile(
    r"(?<![^\s(\[])[(\[]?([A-Z]{3}(?:-|[)\]] #?)(?:R|SP|T)?\d[\w*/-]{0,9})[)\]]?(?!\S)", re.I
)
REMARK = re.compile(r"\s*(?:\([^()]*\)|\[[^\[\]]*\]|\*\w\*|[$€£] ?\d[\d.,]*)$")
WORD = re.compile(r"[^\s,./–—-]+")
POSSESSIVE = re.compile(r"['’]s$", re.I)
SHORTEST_PART, LONGEST_NAME = 3, 100
REMEMBERED = 50_000

Code = tuple[str, str, int]


@dataclass(frozen=True)
class Match:
    """The `cards` that some text could mean. It is `exact` if it is their name or their code."""

    cards: tuple[DeckCard, ...] = ()
    exact: bool = False


class Catalogue:
    """`names` pairs each name and code with its card's title, from which `card` gives the card."""

    def __init__(self, names: Iterable[tuple[str, str]], card: Callable[[str], DeckCard]) -> None:
        self.card = cache(card)
        self.match = lru_cache(REMEMBERED)(self._match)
        self.exact = lru_cache(REMEMBERED)(self._exact)
        self.spellings: list[tuple[str, str]] = []
        self._named: dict[str, set[str]] = defaultdict(set)
        self._coded: dict[Code, set[str]] = defaultdict(set)
        for name, title in names:
            if code := _code(name):
                self._coded[code].add(title)
            else:
                self._named[fold(name)].add(title)
                self.spellings.append((name, title))

    def _exact(self, text: str) -> tuple[DeckCard, ...]:
        """A name and a code that disagree give both their cards."""
        if len(text) > LONGEST_NAME:
            return ()
        if titles := self._named.get(fold(text)) or self._with_code(text):
            return self._cards(titles)
        if beside := CODE_BESIDE.search(text):
            coded = self._cards(self._with_code(re.sub(r"[)\]] #?", "-", beside[1])))
            named = self.match(text.replace(beside[0], " ").strip(" -:"))
            if set(coded) & set(named.cards):
                return tuple(card for card in coded if card in named.cards)
            return (*named.cards, *coded) if named.exact or coded else ()
        return self.exact(bare) if (bare := REMARK.sub("", text)) not in ("", text) else ()

    def _match(self, text: str) -> Match:
        if cards := self.exact(text):
            return Match(cards, exact=True)
        if len(text) > LONGEST_NAME or _code(text):
            return Match()
        for attempt in dict.fromkeys((text, REMARK.sub("", CODE_BESIDE.sub("", text)))):
            if titles := self._loosely(attempt):
                return Match(self._cards(titles))
        return Match()

    def _loosely(self, text: str) -> set[str]:
        """What is both a part of one name and a slip for another means either."""
        key, words = fold(text), _words(text)
        # A digit may be a count that was not understood, and is never a mere slip.
        if any(map(str.isdigit, key)):
            return set()
        if len(key) < SHORTEST_PART:
            return {title for name, title in self.spellings if fold(name.split(",")[0]) == key}
        slips = 0 if len(key) < 4 else 1 if len(key) < 9 else 2 if len(key) < 18 else 3
        whole = self._with_words(words, lambda word: [word])
        near = self._name_spellings.nearest(key, min(slips, 1) if whole else slips)
        misspelt = {title for name in near for title in self._named[name]}
        return ((whole or self._with_words(words, self._begun_by)) | misspelt) or self._with_words(
            words, self._word_meant
        )

    def _with_words(self, words: Sequence[str], meant: Callable[[str], list[str]]) -> set[str]:
        """The cards whose names have all these words."""
        each = [set[str]().union(*(self._worded.get(one, ()) for one in meant(w))) for w in words]
        return set.intersection(*each) if each else set()

    def _begun_by(self, start: str) -> list[str]:
        later = islice(self._vocabulary, bisect_left(self._vocabulary, start), None)
        return list(takewhile(lambda word: word.startswith(start), later))

    def _word_meant(self, word: str) -> list[str]:
        return self._begun_by(word) + self._word_spellings.nearest(word, int(len(word) > 4))

    def _with_code(self, text: str) -> set[str]:
        if not (code := _code(text)):
            return set()
        if code not in self._coded and code[1] == "R" and code[0] in self._sets:
            # Every set numbers its basic runes alike.
            same = (titles for other, titles in self._coded.items() if other[1:] == code[1:])
            return set[str]().union(*same)
        return self._coded.get(code, set())

    def _cards(self, titles: Iterable[str]) -> tuple[DeckCard, ...]:
        return tuple(map(self.card, sorted(titles)))

    @cached_property
    def _sets(self) -> set[str]:
        return {code[0] for code in self._coded}

    @cached_property
    def _worded(self) -> dict[str, set[str]]:
        titles = defaultdict(set)
        for name, title in self.spellings:
            for word in _forms(name):
                titles[word].add(title)
        return titles

    @cached_property
    def _vocabulary(self) -> list[str]:
        return sorted(self._worded)

    @cached_property
    def _name_spellings(self) -> Spellings:
        return Spellings(self._named)

    @cached_property
    def _word_spellings(self) -> Spellings:
        return Spellings(self._worded)


def _code(text: str) -> Code | None:
    parts = WHOLE_CODE.fullmatch(text)
    return (parts[1].upper(), (parts[2] or "").upper(), int(parts[3])) if parts else None


def _words(text: str) -> list[str]:
    return [word for word in map(fold, WORD.findall(text)) if word]


def _forms(name: str) -> Iterator[str]:
    """A name's words. "Zhonya's" is also "Zhonya", and "Lee Sin," also "LeeSin"."""
    yield from _words(name)
    yield from (fold(POSSESSIVE.sub("", word)) for word in name.split())
    yield from map(fold, name.split(",") if "," in name else ())
