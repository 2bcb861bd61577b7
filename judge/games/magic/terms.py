"""The words that cards and boards are written in."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from inspect import get_annotations
from typing import Annotated, TypeVar, dataclass_transform

from judge.faults import fault, quoted
from judge.names import suggest

T = TypeVar("T")

Count = Annotated[int, range(1000)]
Amount = Annotated[int, range(-999, 1000)]
MANA_SYMBOL = re.compile(r"[WUBRG]/[WUBRG]|[WUBRGC]")
MOST_HYBRID = 10


class Type(StrEnum):
    ARTIFACT = "artifact"
    ENCHANTMENT = "enchantment"
    LAND = "land"
    PLANESWALKER = "planeswalker"
    BATTLE = "battle"
    CREATURE = "creature"
    INSTANT = "instant"
    SORCERY = "sorcery"


class Color(StrEnum):
    WHITE = "white"
    BLUE = "blue"
    BLACK = "black"
    RED = "red"
    GREEN = "green"
    COLORLESS = "colorless"


COLORS = dict(zip("WUBRG", Color, strict=False))


class Keyword(StrEnum):
    """The keywords that are played, and that take no number or quality."""

    BANDING = "banding"
    BATTLE_CRY = "battle cry"
    CHANGELING = "changeling"
    DEATHTOUCH = "deathtouch"
    DECAYED = "decayed"
    DEFENDER = "defender"
    DETHRONE = "dethrone"
    DEVOID = "devoid"
    DOUBLE_STRIKE = "double strike"
    ENLIST = "enlist"
    EXALTED = "exalted"
    FEAR = "fear"
    FIRST_STRIKE = "first strike"
    FLANKING = "flanking"
    FLASH = "flash"
    FLYING = "flying"
    HASTE = "haste"
    HEXPROOF = "hexproof"
    HORSEMANSHIP = "horsemanship"
    INDESTRUCTIBLE = "indestructible"
    INFECT = "infect"
    INTIMIDATE = "intimidate"
    LIFELINK = "lifelink"
    MELEE = "melee"
    MENACE = "menace"
    MENTOR = "mentor"
    MYRIAD = "myriad"
    PERSIST = "persist"
    PHASING = "phasing"
    PROVOKE = "provoke"
    PROWESS = "prowess"
    REACH = "reach"
    SHADOW = "shadow"
    SHROUD = "shroud"
    SKULK = "skulk"
    TRAINING = "training"
    TRAMPLE = "trample"
    TRAMPLE_OVER_PLANESWALKERS = "trample over planeswalkers"
    UNDYING = "undying"
    UNLEASH = "unleash"
    VIGILANCE = "vigilance"
    WITHER = "wither"


class Trait(StrEnum):
    """What an object can be, besides its types, subtypes and colors."""

    BASIC = "basic"
    LEGENDARY = "legendary"
    SNOW = "snow"
    TOKEN = "token"
    COLORED = "colored"
    MONOCOLORED = "monocolored"
    MULTICOLORED = "multicolored"
    EVERYTHING = "everything"


QUALITIES = tuple(str(word) for words in (Color, Type, Trait) for word in words)


def plurals(noun: str) -> Iterator[str]:
    """Each form that a type may have in the plural."""
    yield from (noun, f"{noun}s", f"{noun}es", f"{noun[:-1]}ies", f"{noun[:-1]}ves")
    yield from (f"{noun[:-2]}i", f"{noun}en", noun.replace("ouse", "ice"))


@dataclass(frozen=True, kw_only=True)
class Quality:
    """What an object is. As text: "black", "nonartifact", "Wall" or "white or blue"."""

    words: tuple[str, ...]

    @classmethod
    def from_text(cls, text: str) -> Quality:
        return cls(words=tuple(_quality(word, text) for word in re.split(r"\s+or\s+", text)))

    def to_text(self) -> str:
        return " or ".join(self.words)


def _quality(word: str, text: str) -> str:
    """A subtype is known by its capital, so that a misspelt color is never taken for one."""
    negation = re.match(r"(?:[Nn]on-?)?", word.strip())
    assert negation
    prefix, bare = "non" * bool(negation[0]), word.strip()[negation.end() :]
    if known := [one for one in QUALITIES if bare.lower() in plurals(one)]:
        return prefix + known[0]
    if re.fullmatch(r"[A-Z][A-Za-z'-]+", bare):
        return f"{prefix}{'-' * bool(prefix)}{bare}"
    hint = f"{suggest(bare, QUALITIES)} A subtype takes a capital, as in Goblin."
    raise fault(f"{quoted(word)} is not a color or a type.", hint, at=text)


RELATIVE = {
    "less than this": (None, -1),
    "at most this": (None, 0),
    "at least this": (0, None),
    "more than this": (1, None),
}


@dataclass(frozen=True, kw_only=True)
class Comparison:
    """As text: "2", "2 or less", "3 or more", "less than this" or "at least this"."""

    least: Amount | None = None
    most: Amount | None = None
    relative: Annotated[bool, "The bounds count from the source's own number."] = False

    @classmethod
    def from_text(cls, text: str) -> Comparison:
        words = " ".join(text.lower().split()).replace("greater", "more").replace("fewer", "less")
        if words in RELATIVE:
            return cls(least=RELATIVE[words][0], most=RELATIVE[words][1], relative=True)
        if found := re.fullmatch(r"([0-9]{1,3})(?: or (less|more))?", words):
            number = int(found[1])
            least, most = (None if found[2] == open_ else number for open_ in ("less", "more"))
            return cls(least=least, most=most)
        hint = 'Write 2, "2 or less", "3 or more", "less than this" or "more than this".'
        raise fault(f"{quoted(text)} is not a comparison.", hint, at=text)

    def to_text(self) -> str:
        if self.relative:
            return next(text for text in RELATIVE if RELATIVE[text] == (self.least, self.most))
        if self.least == self.most:
            return str(self.least)
        return f"{self.most} or less" if self.least is None else f"{self.least} or more"

    def admits(self, number: int, this: int = 0) -> bool:
        number -= this * self.relative
        is_low = self.least is not None and number < self.least
        return not is_low and (self.most is None or number <= self.most)


SOME = Comparison(least=1)


@dataclass(frozen=True, kw_only=True)
class Mana:
    """Some mana. As text: 1WW, or "{1}{W}{W}". A hybrid symbol is W/U."""

    generic: Count = 0
    colored: str = ""

    @classmethod
    def from_text(cls, text: str) -> Mana:
        form = rf"([0-9]{{0,3}})((?:{MANA_SYMBOL.pattern}){{0,99}})"
        found = re.fullmatch(form, re.sub("[{} ]", "", text.upper()))
        if found and text.count("/") <= MOST_HYBRID:
            return cls(generic=int(found[1] or 0), colored=found[2])
        hint = "Write a number and then any of W, U, B, R, G and C, as in 1WW."
        raise fault(f"{quoted(text)} is not an amount of mana.", hint, at=text)

    def to_text(self) -> str:
        return f"{self.generic if self.generic or not self.colored else ''}{self.colored}"

    def __mul__(self, times: int) -> Mana:
        return Mana(generic=self.generic * times, colored=self.colored * times)

    @property
    def value(self) -> int:
        return self.generic + len(MANA_SYMBOL.findall(self.colored))

    def __str__(self) -> str:
        return re.sub(r"[0-9]+|[A-Z](?:/[A-Z])?", r"{\g<0>}", self.to_text())


FREE = Mana()


@dataclass_transform(frozen_default=True, kw_only_default=True)
def tagged(cls: type[T]) -> type[T]:
    """A record that a file tells from the others by its own first field."""
    type.__setattr__(cls, "key", next(iter(get_annotations(cls))))
    return dataclass(frozen=True, kw_only=True)(cls)
