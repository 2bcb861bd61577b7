"""From typed text to words, each with the plain forms that a grammar may know it by."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

from judge.search.text.analysis import straighten

WORD = re.compile(
    r"\d+(?:st|nd|rd|th)\b|\d+|n't\b|(?<=\w)'(?:s|m|re|ve|ll|d)\b|[^\W\d_]+?(?=n't\b)|[^\W\d_]+"
    r"|-(?=\d)|[,.?!;:+&/]",
    re.IGNORECASE,
)
# An apostrophe inside a name, as in Kai'Sa, is not an ending.
INNER_APOSTROPHE = re.compile(r"(?<=\w)'(?!(?:s|t|m|re|ve|ll|d)\b)(?=\w)", re.IGNORECASE)
TITLE_STOP = re.compile(r"(?<=\bdr)\.|(?<=\bb)\.(?=f\b)|(?<=\bb\.f)\.", re.IGNORECASE)
HYPHEN = re.compile(r"(?<=\w)-")
DASH = re.compile(r"\s-+\s|\n")
BRACKETS = re.compile(r"\(([^()]*)\)")
QUOTATION = re.compile(r"""(?<=\s)(["'])(\S.{0,200}?)\1(?!\w)""")
LONGEST_QUOTATION = 5
PAST, GERUND = "-ed", "-ing"
# The forms of a name that is no everyday word, and of one that is more than a part of a name.
ONLY_A_NAME, WHOLE = "-name", "-whole"
# What an ending may have been added to.
ENDINGS = {
    "ies": ("y",),
    "ied": ("y",),
    "es": ("", "e"),
    "s": ("",),
    "ed": ("", "e"),
    "ing": ("", "e"),
}
SHORTEST_STEM = 3
SHORTEST_TYPO = 5


@dataclass(frozen=True)
class Word:
    """`typed` is as the asker wrote it. A name is one word, with the `cards` of each trait.

    Every card has the trait "card".
    """

    typed: str
    forms: frozenset[str]
    cards: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    in_brackets: bool = False

    @staticmethod
    @lru_cache(maxsize=4096)
    def of(typed: str, *, in_brackets: bool = False) -> Word:
        return Word(typed, frozenset(_forms(typed.casefold())), in_brackets=in_brackets)

    @cached_property
    def text(self) -> str:
        return self.typed.casefold()

    @cached_property
    def is_mark(self) -> bool:
        return not any(map(str.isalnum, self.typed))


def split(text: str) -> list[Word]:
    text = HYPHEN.sub(" ", INNER_APOSTROPHE.sub("", DASH.sub(" , ", straighten(text))))
    text = TITLE_STOP.sub(" ", text)
    parts = BRACKETS.split(QUOTATION.sub(_shortened, text))
    return [
        Word.of(one, in_brackets=bool(number % 2))
        for number, part in enumerate(parts)
        for one in WORD.findall(part)
    ]


def _shortened(quotation: re.Match[str]) -> str:
    """A card's text, which we know, is quoted only to point at an ability. Its start does that."""
    words = quotation[2].partition(",")[0].split()
    if len(words) > LONGEST_QUOTATION:
        words = words[:3] if words[0].lower() == "when" else []
    # With nothing after it, "when I attack" would read as a clause of the story.
    is_last = quotation.string[quotation.end() :].strip()[:1] in ("", "?", ".")
    words += ["ability"] * (is_last and quotation[2].lower().startswith("when "))
    return f" {' '.join(words).lower() if words[1:] else ' '.join(words)} "


def _forms(word: str) -> Iterator[str]:
    yield word
    for ending, restored in ENDINGS.items():
        stem = word.removesuffix(ending)
        stems = [stem + end for end in restored]
        if ending in ("ed", "ing") and stem[-1:] == stem[-2:-1]:
            stems.append(stem[:-1])
        if stem != word and (stems := [one for one in stems if len(one) >= SHORTEST_STEM]):
            yield from stems
            yield from (mark for mark in (PAST, GERUND) if ending.endswith(mark[1:]))


class Vocabulary:
    """Other ways to say a word or phrase, and the words that say nothing.

    A line is `said, also said > meant`. With nothing after the sign, the words are dropped, and
    with `=` for the sign they are kept as well as given the forms that follow. A word that is meant
    may have a form of its own, as in when+sharp.
    """

    def __init__(self, text: str) -> None:
        self._phrases: dict[str, list[tuple[list[str], list[str]]]] = {}
        self._forms: dict[str, set[str]] = {}
        self.words: set[str] = set()
        for line in entries(text):
            said, sign, meant = re.split(r" ([>=])", line)
            for phrase in map(str.split, said.split(", ")):
                self.words.update(phrase)
                if sign == "=":
                    self._forms.setdefault(phrase[0], set()).update(meant.split())
                else:
                    self._phrases.setdefault(phrase[0], []).append((phrase, meant.split()))

    def plain(self, words: Sequence[Word]) -> list[Word]:
        """The words with the longest phrase at each place replaced by what it means."""
        words, found, place = [self._widened(word) for word in words], [], 0
        while place < len(words):
            said, meant = self._phrase_at(words, place)
            if not said:
                found.append(words[place])
            for number, (text, *own) in enumerate(map(with_forms, meant)):
                ending = words[place].forms & {PAST, GERUND} if number == 0 else frozenset()
                new = self._widened(Word.of(text, in_brackets=words[place].in_brackets))
                found.append(replace(new, forms=new.forms.union(ending, own)))
            place += len(said) or 1
        return found

    def _widened(self, word: Word) -> Word:
        more = [form for one in word.forms for form in self._forms.get(one, ())]
        return replace(word, forms=word.forms.union(more)) if more else word

    def _phrase_at(self, words: Sequence[Word], place: int) -> tuple[list[str], list[str]]:
        fitting = (
            (said, meant)
            for form in sorted(words[place].forms)
            for said, meant in self._phrases.get(form, ())
            if len(said) <= len(words) - place
            and all(one in word.forms for one, word in zip(said, words[place:], strict=False))
        )
        return max(fitting, key=lambda phrase: len(phrase[0]), default=([], []))


def with_forms(word: str) -> list[str]:
    """A word as data files have it, such as play+ed, and then its forms."""
    return re.sub(r"(?<=.)\+", " -", word).split()


def entries(text: str) -> Iterator[str]:
    """The lines of a data file without its comments. An indented line goes on with the last."""
    lines = (line for line in text.splitlines() if not line.lstrip().startswith("#"))
    yield from filter(None, map(str.strip, re.sub(r"\n +", " ", "\n".join(lines)).splitlines()))


def respelt(word: Word, known: Iterable[str]) -> Word:
    """The only known word that is one slip of the finger away, or else the word itself."""
    text = word.text
    if len(text) < SHORTEST_TYPO or not text.isalpha():
        return word
    near = {one for one in known if one[0] == text[0] and _one_slip_apart(text, one)}
    return Word.of(near.pop(), in_brackets=word.in_brackets) if len(near) == 1 else word


def _one_slip_apart(one: str, other: str) -> bool:
    if abs(len(one) - len(other)) > 1:
        return False
    same = next((n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), None)
    if same is None:
        return True
    one, other = one[same:], other[same:]
    swapped = one[1:2] + one[:1] + one[2:]
    return one[1:] in (other, other[1:]) or other[1:] == one or swapped == other
