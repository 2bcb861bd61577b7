"""How a card says what it affects, and under which condition."""

from __future__ import annotations

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, ClassVar

from judge.faults import fault, quoted
from judge.games.magic.terms import SOME, Amount, Comparison, Count, Keyword, Quality, tagged
from judge.names import fold


class Kind(StrEnum):
    """What a selector can pick. A `source` is anything that deals damage, even a spell."""

    CREATURE = "creature"
    ARTIFACT = "artifact"
    ENCHANTMENT = "enchantment"
    LAND = "land"
    PLANESWALKER = "planeswalker"
    BATTLE = "battle"
    PERMANENT = "permanent"
    PLAYER = "player"
    SOURCE = "source"


class Who(StrEnum):
    YOU = "you"
    OPPONENT = "opponent"
    DEFENDING_PLAYER = "defending player"


class That(StrEnum):
    """What a permanent must be doing, or have done."""

    IS_ATTACKING = "is attacking"
    IS_BLOCKING = "is blocking"
    ATTACKED = "attacked this turn"
    IS_IN_COMBAT = "is attacking or blocking"
    IS_ATTACKING_ALONE = "is attacking alone"
    IS_ATTACKING_A_PLAYER = "is attacking a player"
    IS_BLOCKED = "is blocked"
    IS_UNBLOCKED = "is unblocked"
    IS_BLOCKING_THIS = "is blocking this"
    IS_BLOCKED_BY_THIS = "is blocked by this"
    IS_TAPPED = "is tapped"
    IS_UNTAPPED = "is untapped"
    HAS_PLUS = "has a plus counter"
    HAS_NO_PLUS = "has no plus counter"
    HAS_NO_MINUS = "has no minus counter"
    HAS_MINUS = "has a minus counter"
    IS_ATTACKING_YOU = "is attacking you"
    IS_IN_COMBAT_WITH_THIS = "is blocking or blocked by this"
    IS_ENCHANTED = "is enchanted"
    IS_EQUIPPED = "is equipped"
    IS_MODIFIED = "is modified"
    IS_ATTACHED_TO_THIS = "is attached to this"
    IS_RENOWNED = "is renowned"
    IS_NOT_RENOWNED = "is not renowned"
    ENTERED = "entered this turn"
    BLOCKED = "blocked this turn"
    MET_THIS = "blocked or was blocked by this this turn"
    DID_NOT_ATTACK = "did not attack this turn"
    ATTACKED_BEFORE = "attacked in its last turn"
    WAS_DAMAGED = "was dealt damage this turn"
    WAS_DAMAGED_BY_THIS = "was dealt damage by this"


class Pile(StrEnum):
    HAND = "hand"
    GRAVEYARD = "graveyard"


class Ref(StrEnum):
    """`it` is the latest target, or before any, whatever set the ability off.

    `the other` is what that attacked, blocked, was blocked by, or dealt damage to. `attached` is
    what this enchants or equips.
    """

    SELF = "self"
    IT = "it"
    OTHER = "the other"
    ATTACHED = "attached"
    ITS_CONTROLLER = "its controller"
    OTHERS_CONTROLLER = "the other's controller"


@dataclass(frozen=True, kw_only=True)
class Filter:
    controller: Who | None = None
    in_: Annotated[Pile | None, "Left out, the battlefield."] = None
    subtype: str | None = None
    that: That | None = None
    is_: Annotated[tuple[Quality, ...], "It must be all of these."] = ()
    with_: tuple[Keyword, ...] = ()
    without: tuple[Keyword, ...] = ()
    power: Comparison | None = None
    toughness: Comparison | None = None
    mana_value: Comparison | None = None
    this: Annotated[Counted | None, "What to compare with, if not the source's own number."] = None
    other: Annotated[bool, "The source itself is left out."] = False

    @property
    def kinds(self) -> tuple[Kind, ...]:
        kinds: tuple[Kind, ...] = getattr(self, self.key)
        return kinds

    key: ClassVar[str]


ANY_TARGET = (Kind.CREATURE, Kind.PLAYER, Kind.PLANESWALKER, Kind.BATTLE)


@tagged
class Target(Filter):
    """One target. As text: "any target", or "target creature or planeswalker"."""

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


@tagged
class Each(Filter):
    """Everything that fits, with no targeting."""

    each: tuple[Kind, ...]


Selector = Ref | Who | Target | Each


class Turn(StrEnum):
    YOURS = "your turn"
    YOUR_MAIN_PHASE = "your main phase"
    THEIRS = "not your turn"
    EXTRA = "an extra turn"
    COMBAT = "combat"
    FIRST_COMBAT = "the first combat"
    DECLARE_ATTACKERS = "the declare attackers step"
    DECLARE_BLOCKERS = "the declare blockers step"


@tagged
class Some(Filter):
    """There are so many of these."""

    some: tuple[Kind, ...]
    number: Comparison = SOME


@tagged
class PlayerHas:
    """A player has so much life or poison, or so many cards in a zone."""

    player: Who
    life: Comparison | None = None
    poison: Comparison | None = None
    hand: Comparison | None = None
    graveyard: Comparison | None = None
    monarch: bool = False


class Rounding(StrEnum):
    UP = "rounded up"
    DOWN = "rounded down"


class Quantity(StrEnum):
    NUMBER = "number"
    POWER = "power"
    TOUGHNESS = "toughness"
    MANA_VALUE = "mana value"
    COLORS = "colors"
    COUNTERS = "plus counters"
    LIFE = "life"
    POISON = "poison"
    HAND = "hand"
    GRAVEYARD = "graveyard"
    OTHER_COUNTERS = "other counters"
    ATTACKERS = "attackers this turn"
    SPELLS = "spells this turn"
    LIFE_LOST = "life lost this turn"


@tagged
class Counted:
    """A number that the game gives, summed over all that it is `of`."""

    count: Quantity
    of: Ref | Who | Each = Ref.SELF
    greatest: Annotated[bool, "The greatest, in place of the sum."] = False
    different: Annotated[bool, "How many different numbers there are."] = False
    times: Count = 1
    plus: Amount = 0
    half: Annotated[Rounding | None, "It is halved first."] = None
    number: Annotated[Comparison, "What it must be, as a condition."] = SOME
    this: Annotated[Counted | None, "What that compares it with."] = None


# A bare `That` is said of the source.
Condition = Turn | That | Some | PlayerHas | Counted
