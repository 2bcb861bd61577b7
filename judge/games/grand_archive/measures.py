"""The numbers that an ability can read from the game."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from judge.faults import Written, fault, line_of, quoted
from judge.games.grand_archive.descriptions import THIS, YOUR_CHAMPION, Whom


class Stat(StrEnum):
    LEVEL = auto()
    PREPARATION = auto()
    ENLIGHTEN = auto()
    INFLUENCE = auto()
    DAMAGE = auto()
    DURABILITY = auto()
    COUNTERS = auto()
    POWER = auto()
    LIFE = auto()
    BUFFS = auto()
    BULWARK = auto()
    COST = auto()
    ATTACKS = auto()
    CASCADE = auto()
    DEALT = auto()
    TAKEN = auto()
    DONE = auto()
    TIMES = auto()


class Pool(StrEnum):
    """How the stats of several cards make one number, if not by their sum."""

    HIGHEST = auto()
    LOWEST = auto()
    DIFFERENT = auto()


OF_CHAMPIONS = (Stat.LEVEL, Stat.PREPARATION, Stat.ENLIGHTEN, Stat.INFLUENCE)
FORM = re.compile(
    rf"(?:(?P<every>[2-9]) )?"
    rf"(?:(?:(?P<pool>{'|'.join(Pool)}) )?(?P<stat>{'|'.join(Stat)})(?: of (?P<of>.+))?"
    r"|(?P<cards>.+))",
    re.IGNORECASE,
)


@dataclass(frozen=True, kw_only=True)
class Measure:
    """Such as "level", "your allies", "3 damage of your champion" or "highest power of allies"."""

    stat: Stat | None = None
    of: Whom | None = None
    pool: Pool | None = None
    # Only each full so many count. With `Stat.TIMES`, it is the number itself.
    every: int = 1
    # The measure that this one is added to, or taken from.
    sign: str = ""
    rest: Measure | None = None

    @classmethod
    def from_text(cls, text: str) -> Measure:
        if terms := re.fullmatch(r"(.+) (plus|minus) (.+)", text):
            first, last = (cls.from_text(Written.on(line_of(text), terms[n])) for n in (1, 3))
            return replace(last, sign=terms[2], rest=first)
        if not (found := FORM.fullmatch(text.strip())):
            raise fault(f"{quoted(text)} counts nothing.", 'Write "level" or the like.', at=text)
        cards = found["of"] or found["cards"]
        return cls(
            stat=Stat(found["stat"].lower()) if found["stat"] else None,
            of=Whom.from_text(Written.on(line_of(text), cards)) if cards else None,
            pool=Pool(found["pool"].lower()) if found["pool"] else None,
            every=int(found["every"] or 1),
        )

    def to_text(self) -> str:
        of = self.stat and self.of and "of"
        words = (
            self.rest,
            self.sign,
            self.every > 1 and self.every,
            self.pool,
            self.stat,
            of,
            self.of,
        )
        return " ".join(str(word) for word in words if word)

    def __str__(self) -> str:
        return self.to_text()

    @property
    def cards(self) -> Whom:
        return self.of or (YOUR_CHAMPION if self.stat in OF_CHAMPIONS else THIS)

    @property
    def terms(self) -> tuple[Measure, ...]:
        return (*(self.rest.terms if self.rest else ()), self)
