"""The words that cards and boards are written in."""

from __future__ import annotations

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, ClassVar

from judge.faults import fault, quoted
from judge.names import fold

Count = Annotated[int, range(1000)]
Amount = Annotated[int, range(-999, 1000)]


class Type(StrEnum):
    ARTIFACT = "artifact"
    ENCHANTMENT = "enchantment"
    LAND = "land"
    PLANESWALKER = "planeswalker"
    BATTLE = "battle"
    CREATURE = "creature"
    INSTANT = "instant"
    SORCERY = "sorcery"


class Keyword(StrEnum):
    BANDING = "banding"
    DEATHTOUCH = "deathtouch"
    DEFENDER = "defender"
    DOUBLE_STRIKE = "double strike"
    FIRST_STRIKE = "first strike"
    FLASH = "flash"
    FLYING = "flying"
    HASTE = "haste"
    HEXPROOF = "hexproof"
    INDESTRUCTIBLE = "indestructible"
    LIFELINK = "lifelink"
    MENACE = "menace"
    REACH = "reach"
    TRAMPLE = "trample"
    VIGILANCE = "vigilance"


class Unsupported(StrEnum):
    """Real keywords that the engine does not know. A scenario with one is unverified."""

    AFFLICT = "afflict"
    ANNIHILATOR = "annihilator"
    BATTLE_CRY = "battle cry"
    BUSHIDO = "bushido"
    EXALTED = "exalted"
    FEAR = "fear"
    FLANKING = "flanking"
    HORSEMANSHIP = "horsemanship"
    INFECT = "infect"
    INTIMIDATE = "intimidate"
    PERSIST = "persist"
    PHASING = "phasing"
    PROTECTION = "protection"
    PROVOKE = "provoke"
    PROWESS = "prowess"
    RAMPAGE = "rampage"
    SHADOW = "shadow"
    SHROUD = "shroud"
    SKULK = "skulk"
    TOXIC = "toxic"
    TRAMPLE_OVER_PLANESWALKERS = "trample over planeswalkers"
    UNDYING = "undying"
    WARD = "ward"
    WITHER = "wither"


class Kind(StrEnum):
    """What a selector can pick."""

    CREATURE = "creature"
    ARTIFACT = "artifact"
    ENCHANTMENT = "enchantment"
    LAND = "land"
    PLANESWALKER = "planeswalker"
    BATTLE = "battle"
    PERMANENT = "permanent"
    PLAYER = "player"


class Who(StrEnum):
    YOU = "you"
    OPPONENT = "opponent"
    DEFENDING_PLAYER = "defending player"


class That(StrEnum):
    """What a creature must be doing, or have done."""

    IS_ATTACKING = "is attacking"
    IS_BLOCKING = "is blocking"
    ATTACKED = "attacked this turn"


class Ref(StrEnum):
    """`it` is the latest target, or before any, whatever set the ability off."""

    SELF = "self"
    IT = "it"


@dataclass(frozen=True, kw_only=True)
class Filter:
    controller: Who | None = None
    subtype: str | None = None
    that: That | None = None


ANY_TARGET = (Kind.CREATURE, Kind.PLAYER, Kind.PLANESWALKER, Kind.BATTLE)


@dataclass(frozen=True, kw_only=True)
class Target(Filter):
    """One target. As text: "any target", or "target creature or planeswalker"."""

    key: ClassVar[str] = "target"
    target: tuple[Kind, ...]
    optional: Annotated[bool, 'The card says "up to one".'] = False

    @classmethod
    def from_text(cls, text: str) -> Target:
        if fold(text) == "anytarget":
            return cls(target=ANY_TARGET)
        kind = f"(?:{'|'.join(Kind)})"
        if found := re.fullmatch(rf"target ({kind}(?: or {kind})*)", text.lower()):
            return cls(target=tuple(map(Kind, found[1].split(" or "))))
        hint = 'Write self, it, you, opponent, "target creature", or keys such as {each: creature}.'
        raise fault(f"{quoted(text)} does not say what is affected.", hint, at=text)


@dataclass(frozen=True, kw_only=True)
class Each(Filter):
    """Everything that fits, with no targeting."""

    key: ClassVar[str] = "each"
    each: tuple[Kind, ...]


Selector = Ref | Who | Target | Each


@dataclass(frozen=True, kw_only=True)
class Mana:
    """Some mana. As text: 1WW, or "{1}{W}{W}"."""

    generic: Count = 0
    colored: str = ""

    @classmethod
    def from_text(cls, text: str) -> Mana:
        if found := re.fullmatch(
            r"([0-9]{0,3})([WUBRGC]{0,99})", re.sub("[{} ]", "", text.upper())
        ):
            return cls(generic=int(found[1] or 0), colored=found[2])
        hint = "Write a number and then any of W, U, B, R, G and C, as in 1WW."
        raise fault(f"{quoted(text)} is not an amount of mana.", hint, at=text)

    def to_text(self) -> str:
        return f"{self.generic if self.generic or not self.colored else ''}{self.colored}"

    def __str__(self) -> str:
        return re.sub(r"[0-9]+|[A-Z]", r"{\g<0>}", self.to_text())
