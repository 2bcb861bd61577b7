"""What can lock an ability: the restrictions in a card's brackets, and the state of a combat."""

from __future__ import annotations

import operator
import re
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from judge.faults import Written, fault, line_of, quoted
from judge.games.grand_archive.descriptions import Whom
from judge.games.grand_archive.measures import Measure, Stat
from judge.names import suggest


class If(StrEnum):
    CLASS_BONUS = "class bonus"
    ELEMENT_BONUS = "element bonus"
    LEVEL = "level"
    DAMAGE = "damage"
    MEMORY = "memory"
    INFLUENCE = "influence"
    COUNTERS = "counters"
    PREPARATION = "preparation"
    ENLIGHTEN = "enlighten"
    ATTACKING = "attacking"
    ATTACKING_AN_ALLY = "attacking an ally"
    ATTACKING_A_CHAMPION = "attacking a champion"
    RETALIATING = "retaliating"
    AWAKE = "awake"
    RESTED = "rested"
    DISTANT = "distant"
    ALLY_HIT = "ally hit"
    CHAMPION_HIT = "champion hit"
    DEFENDING = "defending"
    PREPARED = "prepared"
    IMBUED = "imbued"
    FOSTERED = "fostered"
    EPHEMERAL = "ephemeral"
    BANISHED = "banished"
    YOUR_TURN = "your turn"
    RECOLLECTION_PHASE = "recollection phase"
    MAIN_PHASE = "main phase"
    COMBAT_PHASE = "combat phase"
    END_PHASE = "end phase"
    DONE = "done"
    OTHER_COST = "other cost"
    STARCALLED = "starcalled"
    EMPOWERED = "empowered"
    AS_A_SPELL = "as a spell"
    FACING = "facing"
    TURNED_FROM = "turned from"
    MODE = "mode"
    SOME = "some"
    COMPARED = "compared"


class Direction(StrEnum):
    NORTH = auto()
    EAST = auto()
    SOUTH = auto()
    WEST = auto()


THRESHOLDS = (
    If.LEVEL,
    If.DAMAGE,
    If.MEMORY,
    If.INFLUENCE,
    If.COUNTERS,
    If.PREPARATION,
    If.ENLIGHTEN,
)
SIGNS = {
    ">=": operator.ge,
    "<=": operator.le,
    "=": operator.eq,
    ">": operator.gt,
    "<": operator.lt,
}
# Each simple condition as it is written, with any threshold as 2+.
FORMS = (
    *(f"{one} 2+" for one in THRESHOLDS),
    *(f"{one} {way}" for one in (If.FACING, If.TURNED_FROM) for way in Direction),
    *(f"{If.MODE} {number}" for number in range(1, 6)),
    *(one.value for one in tuple(If)[: tuple(If).index(If.FACING)] if one not in THRESHOLDS),
)


@dataclass(frozen=True, kw_only=True)
class Condition:
    """Such as "class bonus", "level 2+", "no class bonus" or "if some rested defending units"."""

    test: If
    least: int = 0
    negated: bool = False
    among: Whom | None = None
    # A direction, a mode's number, or the sign between two measures or a measure and `least`.
    detail: str = ""
    measures: tuple[Measure, ...] = ()
    # It is read as the effect resolves, and not when its card is played or its ability triggers.
    is_late: bool = False
    # It is read all along, of the card that a lasting effect is on.
    lasts: bool = False

    @classmethod
    def from_text(cls, text: str) -> Condition:
        found = re.fullmatch(r"(if |while )?(no |not )?(.*)", text.strip(), re.IGNORECASE)
        assert found
        made = cls(test=If.SOME, negated=bool(found[2]), is_late=bool(found[1]))
        made = replace(made, lasts=(found[1] or "").lower() == "while ")
        if some := re.fullmatch(r"(?:some|([0-9]{1,3})\+) (.+)", found[3], re.IGNORECASE):
            among = Whom.from_text(Written.on(line_of(text), some[2]))
            return replace(made, least=int(some[1] or 1), among=among)
        if sides := re.fullmatch(rf"(.+) ({'|'.join(SIGNS)}) (?:([0-9]{{1,3}})|(.+))", found[3]):
            texts = (Written.on(line_of(text), one) for one in (sides[1], sides[4]) if one)
            made = replace(made, test=If.COMPARED, least=int(sides[3] or 0), detail=sides[2])
            return replace(made, measures=tuple(map(Measure.from_text, texts)))
        form = rf"(.*?)(?: ([0-9]{{1,3}})\+| ([1-5]|{'|'.join(Direction)}))?"
        test = re.fullmatch(form, found[3].lower())
        if not test or (f"{test[1]} 2+" if test[2] else test[0]) not in FORMS:
            raise fault(f"Unknown condition {quoted(text)}.", suggest(text, FORMS), at=text)
        made = replace(made, test=If(test[1]), least=int(test[2] or 0), detail=test[3] or "")
        return replace(made, is_late=made.is_late or made.test is If.DONE)

    @property
    def is_cascade(self) -> bool:
        return any(one.stat is Stat.CASCADE for one in self.measures)

    def to_text(self) -> str:
        test = f"{self.test} {f'{self.least}+' * (self.test in THRESHOLDS)}{self.detail}".strip()
        if self.among:
            test = f"{self.test if self.least == 1 else f'{self.least}+'} {self.among}"
        elif self.measures:
            test = f" {self.detail} ".join(map(str, (*self.measures, self.least)[:2]))
        return f"{'while ' if self.lasts else 'if ' * self.is_late}{'not ' * self.negated}{test}"
