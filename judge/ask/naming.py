"""Finding the cards that a question names.

Search may guess at a name, since a wrong hit costs little. Here a part of a name counts only if it
is no ordinary word, and a name that is partly unknown names nothing.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cache
from itertools import pairwise, product, takewhile

from judge.ask.words import WHOLE, Word, split

SMALL_WORDS = frozenset({"the", "of", "a", "an", "and", "or", "to", "from", "'s", ",", "!", "&"})
MOST_NAMESAKES = 6
LONGEST_NAME = 7
SHORTEST_PART = 4
SHORTEST_INITIALS = 3
SHORTEST_MISSPELT, MOST_MISSPELT_WORDS = 7, 3
ENDING = re.compile(r"(?<=...)(?:ed|ing|es|s|e)$")
DOUBLED = re.compile(r"(.)\1")

Traits = Callable[[str], Collection[str]]


@dataclass(frozen=True)
class Plain:
    """Words that are not parts of names: the `ordinary`, and the `common` with no capital."""

    ordinary: Collection[str]
    common: AbstractSet[str]

    def has(self, word: Word) -> bool:
        return not word.forms.isdisjoint(self.common if word.typed.islower() else self.ordinary)


class CardNames:
    """A whole name comes first, then a champion's or a nickname, and last a part of a name."""

    def __init__(self, cards: Mapping[str, Sequence[str]]) -> None:
        self._whole: dict[str, list[str]] = {}
        self._parts: dict[str, list[str]] = {}
        self._initials: set[str] = set()
        self._stems: set[str] = set()
        self._spelt: dict[str, set[str]] = {}
        self.words: set[str] = set()
        self.add(cards)

    def add(self, cards: Mapping[str, Sequence[str]]) -> None:
        """`cards` has the other names of each."""
        for card, other_names in cards.items():
            for name in (card, *other_names):
                self._add(name, card)

    def _add(self, name: str, card: str) -> None:
        said = _said(name)
        champion, _, title = map(_said, name.partition(","))
        self._stems.update(map(_stem, said))
        self._spelt.setdefault(card, set()).update(said, (one.removesuffix("s") for one in said))
        wholes = (said, champion, [*title, *champion], [*champion[:1], *title] if title else [])
        for key in {key for whole in wholes for key in _keys(whole)}:
            self._whole.setdefault(key, []).append(card)
        if any(map(str.isdigit, name)):
            return
        self.words.update(said)
        runs = (said[a:b] for a in range(len(said)) for b in range(a + 1, len(said) + 1))
        keys = {key for run in runs for key in _keys(run)}
        initials = "".join(word[0] for word in name.replace("-", " ").split()).lower()
        if len(initials) >= SHORTEST_INITIALS:
            self._initials.add(initials)
            keys.update(_keys([initials]))
        for key in keys:
            self._parts.setdefault(key, []).append(card)

    def add_nickname(self, nickname: str, name: str) -> None:
        cards = self._whole[_keys(_said(name))[0]]
        self._spelt[cards[0]].update(_said(nickname))
        self._whole.update({key: [*cards] for key in _keys(_said(nickname))})

    def respelt(self, words: Sequence[Word], unknown: Collection[str]) -> list[Word]:
        """The words with a whole name put right, where an unknown word keeps it from being one."""
        places = [place for place, word in enumerate(words) if word.text in unknown]
        for place, size in product(places[:MOST_MISSPELT_WORDS], range(MOST_MISSPELT_WORDS, 0, -1)):
            for start in range(max(place - size + 1, 0), min(place, len(words) - size) + 1):
                if name := self._name_like(words[start : start + size]):
                    return [*words[:start], *split(name), *words[start + size :]]
        return list(words)

    def _name_like(self, run: Sequence[Word]) -> str | None:
        """The card whose name it is, but for one wrong letter or two missing from one word."""
        key = "".join(_stem(word.text) for word in run)
        if len(key) < SHORTEST_MISSPELT or sum(word.text not in self.words for word in run) > 1:
            return None
        keys = [one for one in self._whole if one[0] == key[0]]
        near = get_close_matches(key, keys, cutoff=(len(key) - 1) / len(key))
        cards = {card for one in near for card in self._whole[one]}
        fitting = [one for one in cards if sum(w.text not in self._spelt[one] for w in run) == 1]
        return fitting[0] if len(fitting) == 1 else None

    def mark(self, words: Sequence[Word], plain: Plain, traits: Traits) -> list[Word]:
        """The words with each name made one word."""
        found: list[Word] = []
        named: list[str] = []
        place = 0
        while place < len(words):
            # A spell's name may be a verb, and is then no part of the name after it.
            since = place if found and "spell" in found[-1].cards else 0
            end, cards = self._name_at(words[since:], place - since, plain, named)
            run = words[place : end + since]
            is_whole = bool(_under(self._whole, _keys_of(run)))
            if found and not is_whole and self._starts_another(found[-1], plain):
                run, cards = [], []
            found.append(_name(run, cards, traits, is_whole=is_whole) if cards else words[place])
            named += cards if len(cards) == 1 else []
            place += len(run) or 1
        return found

    def _starts_another(self, word: Word, plain: Plain) -> bool:
        """Whether it and a part of a name are of two cards, as in "lonely sentry"."""
        is_a_part = word.text in self.words and WHOLE not in word.forms
        return is_a_part and word.text not in plain.ordinary

    def _only_sounds_alike(self, run: Sequence[Word], cards: Sequence[str], plain: Plain) -> bool:
        """Whether it has an everyday word that their names lack, as Annie's lacks "any"."""
        spelt = {word for card in cards for word in self._spelt[card]}
        spelt |= {
            form for word in spelt if run[1:] for form in Word.of(word).forms if form.isalpha()
        }
        halves = [Word.of(one.text + other.text) for one, other in pairwise(run)]
        is_typed_apart = any(word.forms & spelt for word in halves)
        foreign = (one for one in run if one.forms.isdisjoint(spelt | SMALL_WORDS))
        return not is_typed_apart and any(one.forms & plain.common for one in foreign)

    def _may_be_in_a_name(self, word: Word) -> bool:
        return word.text in SMALL_WORDS or _stem(word.text) in self._stems or word.text.isdigit()

    def _name_at(
        self, words: Sequence[Word], start: int, plain: Plain, named: Sequence[str]
    ) -> tuple[int, list[str]]:
        """Where the longest name from a place ends, and its cards. Some are `named` already."""
        if words[start].text in SMALL_WORDS or words[start].is_mark:
            return start, []
        # Two words may be one of a name, typed apart. Any further ones must be in a name.
        later = takewhile(self._may_be_in_a_name, words[start + 2 : start + LONGEST_NAME])
        for end in range(min(start + 2 + len(list(later)), len(words)), start, -1):
            run = words[start:end]
            if run[-1].text in SMALL_WORDS or any(one.text in ".?" for one in run):
                continue
            keys = _keys_of(run)
            cards = (whole := _under(self._whole, keys)) or _under(self._parts, keys)
            if not cards or self._only_sounds_alike(run, cards, plain):
                continue
            if whole:
                return end, cards
            if _is_in_longer_name(words, start, end, plain):
                continue
            again = [one for one in cards if one in named]
            if again and (run[0].typed.istitle() or not all(map(plain.has, run))):
                return end, again
            is_long = (
                sum(len(one.text) for one in run) >= SHORTEST_PART or run[0].text in self._initials
            )
            if is_long and len(cards) <= MOST_NAMESAKES and not all(map(plain.has, run)):
                return end, cards
        return start, []


def _under(index: Mapping[str, list[str]], keys: Sequence[str]) -> list[str]:
    for key in keys:
        if key in index:
            return list(dict.fromkeys(index[key]))
    return []


def _name(run: Sequence[Word], cards: Sequence[str], traits: Traits, *, is_whole: bool) -> Word:
    having: dict[str, tuple[str, ...]] = {}
    for card in cards:
        for trait in ("card", *traits(card)):
            having[trait] = (*having.get(trait, ()), card)
    # A name that is an ordinary word too may be either, unless it has its capital.
    forms = run[0].forms if len(run) == 1 and run[0].typed.islower() else frozenset()
    forms |= {WHOLE} if is_whole else set()
    return replace(run[0], typed=" ".join(one.typed for one in run), forms=forms, cards=having)


def _said(name: str) -> list[str]:
    if name.replace(" ", "").replace(",", "").isalpha() and name.isascii():
        texts = name.lower().replace(",", "").split()
    else:
        texts = [word.text for word in split(name) if not word.is_mark]
    return [text for text in texts if text not in SMALL_WORDS]


def _keys_of(run: Sequence[Word]) -> tuple[str, ...]:
    return _keys([one.text for one in run if one.text not in SMALL_WORDS])


def _keys(said: Sequence[str]) -> tuple[str, ...]:
    """Some words run together, so that spaces, endings and doubled letters do not matter."""
    return (_stem("".join(said)), "".join(map(_stem, said))) if said else ()


@cache
def _stem(text: str) -> str:
    stem = ENDING.sub("", text).replace("y", "i")
    return stem if len(text) < SHORTEST_PART or not text.isalpha() else DOUBLED.sub(r"\1", stem)


def _is_in_longer_name(words: Sequence[Word], start: int, end: int, plain: Plain) -> bool:
    """Whether a capital beside a part of a name shows that it is part of some other name."""
    is_opening = start < 2 or words[start - 2].is_mark
    beside = (*words[max(start - 1, 0) : start], *words[end : end + 1])
    return any(
        word.typed.istitle()
        and word.forms.isdisjoint(plain.common if is_opening else plain.ordinary)
        for word in beside
    )
