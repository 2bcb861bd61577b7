"""The kinds of ability that the rules define, and the keywords that stand for one."""

from __future__ import annotations

from enum import StrEnum, auto
from typing import Annotated

from judge.games.riftbound.language import instructions
from judge.games.riftbound.language.selectors import A, Amount, Condition, Scope, Where, Who
from judge.games.riftbound.language.terms import Count, Occasion, Person, Word, Zone, word


@word
class Dependent(Word):
    """An ability that is inactive unless a condition, such as Legion, is true."""

    while_: Condition | None = None


@word
class Limited(Dependent):
    """An ability that may be limited to one use in each turn. Declining it is not a use."""

    once_each_turn: bool = False


@word
class Spell(Dependent):
    """What a spell does as it resolves."""

    spell: tuple[instructions.Instruction, ...]


@word
class Triggered(Limited):
    """When something happens, if a condition holds, you may pay a cost to do something.

    All but `do` is settled before it resolves.
    """

    when: tuple[Occasion, ...]
    of: Annotated[Scope | None, "The object that it must happen to."] = None
    by: Annotated[Person | None, "The player who must do it, or whose turn it must be."] = None
    at: Annotated[Where | None, "Where it must happen."] = None
    from_: Annotated[Where | None, "Where the move must start."] = None
    after_attack: Annotated[bool, "It must come of a combat in which you attacked."] = False
    was_uncontrolled: Annotated[bool, "Nobody must have controlled the battlefield."] = False
    with_spell: Annotated[bool, "A spell must do it."] = False
    from_facedown: Annotated[bool, "The card must be played from facedown."] = False
    min_energy: Annotated[Count, "The least Energy cost of the ability that is activated."] = 0
    might: Annotated[Count | None, "What Might must reach, from below."] = None
    one_or_more: Annotated[bool, "Simultaneous events trigger it once."] = False
    at_once: Annotated[Count | None, "It takes at least so many simultaneous events."] = None
    nth: Annotated[Count | None, "Only this occurrence in each turn triggers it."] = None
    per_player: Annotated[bool, "Each player's occurrences are counted apart."] = False
    in_: Annotated[Zone | None, "The zone that it works from, if not the board."] = None
    run_by: Annotated[Who | None, "The player whom a battlefield tells to choose."] = None
    if_: Condition | None = None
    may: bool = False
    cost: tuple[instructions.Cost, ...] = ()
    do: tuple[instructions.Instruction, ...]


class Timing(StrEnum):
    ACTION = auto()
    REACTION = auto()


@word
class Activated(Limited):
    """An ability that its controller uses by paying a cost."""

    activate: Annotated[tuple[instructions.Cost, ...], "The cost."]
    less: Annotated[Amount, "How much less Energy it costs."] = 0
    name: Annotated[str | None, "What a line calls it, where a card has several."] = None
    timing: Timing | None = None
    do: tuple[instructions.Instruction, ...]
    by_anyone: Annotated[bool, "A player need not control it to use it."] = False


@word
class Equip(Dependent):
    equip: Annotated[tuple[instructions.Cost, ...], "The cost."]
    less: Annotated[Amount, "How much less Energy it costs. `it` is the chosen unit."] = 0
    or_: Annotated[tuple[instructions.Cost, ...], "A cost that may be paid in its place."] = ()


@word
class EmpowerCost(Dependent):
    """The Empower keyword: pay this cost to empower me, unless I am already Empowered."""

    empower_cost: tuple[instructions.Cost, ...]
    or_: Annotated[tuple[instructions.Cost, ...], "A cost that may be paid in its place."] = ()
    less: Annotated[Amount, "How much less Energy it costs."] = 0
    less_if: Condition | None = None


class Replaceable(StrEnum):
    """`tie` is the recall of attackers from a combat that both sides survive."""

    DIE = auto()
    TIE = auto()
    STUN = auto()
    LOSE_MIGHT = auto()
    RETURN_TO_HAND = auto()


@word
class Replacement(Limited):
    """If something would happen to an object, do something else instead."""

    instead_of: Replaceable
    run_by: Annotated[Who | None, "The player whom a battlefield tells to choose."] = None
    of: Scope
    if_targeted: Annotated[bool, "Only if what does it has the object as a target."] = False
    may: bool = False
    cost: tuple[instructions.Cost, ...] = ()
    do: tuple[instructions.Instruction, ...]


@word
class AsSeen(Dependent):
    """What happens as this card is looked at or revealed from the top of its deck."""

    as_seen: tuple[instructions.Instruction, ...]
    only_looked_at: bool = False
    only_revealed: bool = False
    by_anyone: Annotated[bool, "Whether it counts when another player does it."] = False


@word
class ShowOff(Dependent):
    """As this is played, you may reveal such a card from hand or pick such a friendly object."""

    show_off: A

    @property
    def name(self) -> str:
        return "show off"
