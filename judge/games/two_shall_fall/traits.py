"""The traits as a card carries them: a name, and the value of its placeholder."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

from judge.faults import Faults, Written, fault, line_of, quoted
from judge.names import Names, fold, nearest

Count = Annotated[int, range(100)]


class T(StrEnum):
    """The traits, in the order of the trait list."""

    ARMOUR_PIERCING = "armour piercing"
    ARMOURED = "armoured"
    BLITZ = "blitz"
    CAMOUFLAGE = "camouflage"
    CASTER = "caster"
    DEFENDER = "defender"
    FIRST_STRIKE = "first strike"
    FLIGHT = "flight"
    INSPIRING = "inspiring"
    RAPID_FIRE = "rapid fire"
    REGENERATION = "regeneration"
    SLOW = "slow"
    SPELL = "spell"
    MAGIC = "magic"  # only the list's introduction has it, and we read it as Caster


WITH_NUMBER = (T.ARMOURED, T.INSPIRING, T.REGENERATION)
WITH_MAGIC = (T.CASTER, T.SPELL, T.MAGIC)

NAMES = Names("trait", ((name.value, name) for name in T))
NAMES.add("armor piercing", T.ARMOUR_PIERCING, suggested=False)
NAMES.add("armored", T.ARMOURED, suggested=False)


@dataclass(frozen=True, kw_only=True)
class Trait:
    """Usually written as plain text, such as "flight", "armoured 2" or "caster arcane 2"."""

    trait: T
    magic: Annotated[str | None, "The magic type of a Caster or a Spell."] = None
    value: Annotated[Count | None, "The number in the placeholder."] = None
    line: int | None = field(default=None, compare=False, metadata={"written": False})

    @classmethod
    def from_text(cls, text: str) -> Trait:
        line, words = line_of(text), re.findall(r"[^\W\d]+|-?\d+", text)
        value = int(words.pop()) if words and re.fullmatch("[0-9]{1,2}", words[-1]) else None
        span = NAMES.span(words)
        if not span and value is not None and not nearest(text, NAMES):
            hint = 'Inside brackets, write a magic type with no comma, as in "caster arcane 2".'
            raise fault(f"Unknown trait {quoted(text)}.", hint, at=text)
        if not span or (words[span:] and NAMES.find("".join(words[:span])) not in WITH_MAGIC):
            raise NAMES.unknown(Written.on(line, text))
        name, magic = NAMES.find("".join(words[:span])), " ".join(words[span:])
        return cls(trait=name, magic=magic.lower() or None, value=value, line=line)

    def to_text(self) -> str:
        return " ".join(str(one) for one in (self.trait, self.magic, self.value) if one is not None)

    def __str__(self) -> str:
        """As a card prints it: "Caster, Arcane 2"."""
        return self.to_text().replace(" ", ", " if self.magic else " ", 1).title()

    @property
    def x(self) -> int:
        return self.value or 0

    @property
    def magic_type(self) -> str:
        return fold(self.magic or "")

    def check(self, faults: Faults) -> None:
        """Report a placeholder that is left empty, or a value that has no placeholder."""
        name, given = self.trait.value, (self.magic is not None, self.value is not None)
        if self.trait in WITH_MAGIC:
            wanted, needs, example = (True, True), "a magic type and a level", f"{name} arcane 2"
        elif self.trait in WITH_NUMBER:
            wanted, needs, example = (False, True), "a number", f"{name} 2"
        else:
            wanted, needs, example = (False, False), "no value", name
        if given != wanted:
            hint = f"Write it like {quoted(example)}, with no comma."
            faults.add(f"The trait {quoted(name)} takes {needs}.", hint, at=self)
