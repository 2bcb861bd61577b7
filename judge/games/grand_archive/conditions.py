"""What can lock an ability: the restrictions in a card's brackets, and the state of a combat."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from enum import StrEnum

from judge.faults import Written, fault, line_of, quoted
from judge.games.grand_archive.descriptions import Whom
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
    DONE = "done"
    SOME = "some"


THRESHOLDS = (
    If.LEVEL,
    If.DAMAGE,
    If.MEMORY,
    If.INFLUENCE,
    If.COUNTERS,
    If.PREPARATION,
    If.ENLIGHTEN,
)


@dataclass(frozen=True, kw_only=True)
class Condition:
    """Such as "class bonus", "level 2+", "no class bonus" or "if some rested defending units"."""

    test: If
    least: int = 0
    negated: bool = False
    among: Whom | None = None
    # It is read as the effect resolves, and not when its card is played or its ability triggers.
    is_late: bool = False

    @classmethod
    def from_text(cls, text: str) -> Condition:
        found = re.fullmatch(r"(if )?(no |not )?(.*)", text.strip(), re.IGNORECASE)
        assert found
        made = cls(test=If.SOME, negated=bool(found[2]), is_late=bool(found[1]))
        if some := re.fullmatch(r"(?:some|([0-9]{1,3})\+) (.+)", found[3], re.IGNORECASE):
            among = Whom.from_text(Written.on(line_of(text), some[2]))
            return replace(made, least=int(some[1] or 1), among=among)
        test = re.fullmatch(r"(.+?)(?: ([0-9]{1,3})\+)?", found[3].lower())
        names = [f"{one}{' 2+' * (one in THRESHOLDS)}" for one in If if one is not If.SOME]
        if not test or f"{test[1]}{' 2+' * bool(test[2])}" not in names:
            raise fault(f"Unknown condition {quoted(text)}.", suggest(text, names), at=text)
        is_late = made.is_late or test[1] == If.DONE
        return replace(made, test=If(test[1]), least=int(test[2] or 0), is_late=is_late)

    def to_text(self) -> str:
        test = f"{self.test}{f' {self.least}+' * (self.test in THRESHOLDS)}"
        if self.among:
            test = f"{self.test if self.least == 1 else f'{self.least}+'} {self.among}"
        return f"{'if ' * self.is_late}{'not ' * self.negated}{test}"
