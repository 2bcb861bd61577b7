"""The closed vocabulary of what actions and triggered abilities do."""

from __future__ import annotations

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from judge.faults import Written, fault, line_of, quoted
from judge.games.grand_archive.keywords import Keyword
from judge.names import suggest
from judge.values import read_number

AMOUNTS = range(-999, 1000)


class Do(StrEnum):
    WAKE = "wake"
    REST = "rest"
    DESTROY = "destroy"
    BANISH = "banish"
    RETURN = "return"
    TAKE_CONTROL = "take control"
    DEAL = "deal"
    PREVENT_ALL = "prevent all"
    PREVENT = "prevent"
    POWER = "power"
    LIFE = "life"
    GRANT = "grant"
    NEGATE = "negate"
    LEVEL = "level"
    RECOVER = "recover"
    PREPARE = "prepare"
    DRAW = "draw"
    END_COMBAT = "end combat"
    MATERIALIZE_WEAPON = "materialize weapon"
    GATHER = "gather"


class To(StrEnum):
    UNIT = "target unit"
    ALLY = "target ally"
    CHAMPION = "target champion"
    WEAPON = "target weapon"
    OBJECT = "target object"
    INTENT = "target intent"
    CARD = "target card"
    THIS = "this"
    YOUR_CHAMPION = "your champion"


UNITS = (To.UNIT, To.ALLY, To.CHAMPION, To.THIS, To.YOUR_CHAMPION)
OBJECTS = (To.OBJECT, To.WEAPON, *UNITS)
# What each instruction can act on. The first is meant where none is named.
RECIPIENTS: dict[Do, tuple[To, ...]] = {
    Do.WAKE: UNITS,
    Do.REST: UNITS,
    Do.DESTROY: OBJECTS,
    Do.BANISH: (*OBJECTS, To.INTENT),
    Do.RETURN: (To.ALLY, To.WEAPON, To.THIS),
    Do.TAKE_CONTROL: (To.ALLY,),
    Do.DEAL: UNITS,
    Do.PREVENT_ALL: UNITS,
    Do.PREVENT: UNITS,
    Do.POWER: (*OBJECTS, To.INTENT),
    Do.LIFE: UNITS,
    Do.GRANT: (*OBJECTS, To.INTENT),
    Do.NEGATE: (To.CARD,),
    Do.LEVEL: (To.YOUR_CHAMPION, To.CHAMPION),
    Do.RECOVER: (To.YOUR_CHAMPION,),
    Do.PREPARE: (To.YOUR_CHAMPION,),
}
SIGNED = (Do.POWER, Do.LIFE, Do.LEVEL)
COUNTED = (Do.DEAL, Do.PREVENT, Do.RECOVER, Do.PREPARE, Do.DRAW, Do.MATERIALIZE_WEAPON, Do.GATHER)
FORM = rf"({'|'.join(Do)})\b ?(.*?) ?(?:\b(?:to |of )?({'|'.join(To)}))?"


@dataclass(frozen=True, kw_only=True)
class Effect:
    """One instruction, such as "wake", "deal 2 to target ally" or "grant stealth"."""

    do: Do
    amount: Annotated[int | None, AMOUNTS] = None
    keyword: Keyword | None = None
    to: To | None = None

    @classmethod
    def from_text(cls, text: str) -> Effect:
        found = re.fullmatch(FORM, " ".join(text.lower().split()))
        if not found:
            raise fault(f"Unknown effect {quoted(text)}.", suggest(text, map(str, Do)), at=text)
        do, rest = Do(found[1]), Written.on(line_of(text), found[2])
        to = To(found[3]) if found[3] else None
        if do is Do.GRANT and rest:
            return cls(do=do, keyword=Keyword.from_text(rest), to=to)
        if not re.fullmatch(r"\W?[0-9]*", rest):
            hint = f"After the instruction may come a number, then one of: {', '.join(To)}."
            raise fault(f"{quoted(rest)} does not fit in {quoted(text)}.", hint, at=text)
        return cls(do=do, amount=read_number(rest, AMOUNTS) if rest else None, to=to)

    def to_text(self) -> str:
        amount = self.amount if self.amount is None or self.do not in SIGNED else f"{self.amount:+}"
        parts = (self.do, amount, self.keyword and self.keyword.to_text())
        text = " ".join(str(part) for part in parts if part is not None)
        return f"{text}{' to' * (text != self.do)} {self.to}" if self.to else text

    @property
    def recipient(self) -> To | None:
        return self.to or next(iter(RECIPIENTS.get(self.do, ())), None)

    @property
    def is_targeted(self) -> bool:
        return self.recipient not in (None, To.THIS, To.YOUR_CHAMPION)

    @property
    def flaw(self) -> str | None:
        if (self.amount is None) == (self.do in SIGNED + COUNTED):
            return f'"{self.do}" {"needs a" if self.amount is None else "takes no"} number.'
        if self.do in COUNTED and (self.amount or 0) < 0:
            return f'"{self.do}" cannot take a number below 0.'
        if (self.keyword is None) == (self.do is Do.GRANT):
            return f'"{self.do}" {"takes no" if self.keyword else "needs a"} keyword.'
        if self.to and self.to not in RECIPIENTS.get(self.do, ()):
            return f'"{self.do}" cannot act on "{self.to}".'
        return self.keyword.flaw if self.keyword else None
