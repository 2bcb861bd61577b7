"""Abilities that add to a cost, reduce it or stand in for it."""

from __future__ import annotations

from enum import StrEnum, auto
from typing import Annotated

from judge.games.riftbound.language import instructions
from judge.games.riftbound.language.abilities.kinds import Dependent, Limited
from judge.games.riftbound.language.instructions.on_the_chain import Ignoring
from judge.games.riftbound.language.selectors import Choice, Price, Scope, Where
from judge.games.riftbound.language.terms import Count, Person, Reference, word


@word
class AdditionalCost(Dependent):
    """A cost to play this card. One with `may` is paid only if its `name` is declared."""

    additional_cost: tuple[instructions.Cost, ...]
    may: bool = False
    name: str | None = None
    then: Annotated[tuple[instructions.Instruction, ...], "What to do as it is paid."] = ()
    then_ignore_cost: bool = False
    then_discount: Annotated[Price | None, "With any number to pay, it is for each."] = None
    then_enter_ready: bool = False
    of: Annotated[Scope, "The cards that have this cost."] = Reference.ME
    per_target: Annotated[bool, "It is paid once for each target."] = False

    @property
    def takes_any_number(self) -> bool:
        parts = (part for cost in self.additional_cost for part in cost.parts())
        return any(isinstance(part, Choice) and part.any_number for part in parts)


class OwnCost(StrEnum):
    """The printed cost of the card that has the keyword."""

    ITS_COST = auto()


@word
class Repeat(Dependent):
    """An optional additional cost for which a spell's instructions are followed once more."""

    repeat: Annotated[tuple[instructions.Cost | OwnCost, ...], "The cost."]
    of: Scope = Reference.ME


@word
class Flow(Dependent):
    """A spell may be played from its owner's trash for this price, and is then banished."""

    flow: Price | OwnCost
    of: Scope = Reference.ME


@word
class AlternativeCost(Dependent):
    """This may be played for a price in place of its cost."""

    alternative_cost: Price
    from_trash: Annotated[bool, "It may be played from the trash so, and only from there."] = False


@word
class PlayIgnoring(Dependent):
    """You may play such a card without some of its cost, whenever you could play it anyway."""

    play_ignoring: Ignoring
    of: Scope


@word
class HideFor(Dependent):
    """You may hide a card for this price instead of the usual one."""

    hide_for: Price


class CostPart(StrEnum):
    OPTIONAL_COSTS = auto()
    REPEAT_COSTS = auto()


@word
class Discount(Limited):
    """Cards cost less to play. A `minimum` limits the Energy cost."""

    discount: Price
    of: Scope = Reference.ME
    minimum: Count = 0
    targeting: Annotated[Scope | None, "Only if one of its targets is this."] = None
    by: Annotated[Person | None, "The player who must be playing it."] = None
    to: Annotated[Where | None, "Where it must be played to."] = None
    may: bool = False
    or_: Annotated[Price | None, "What the player may take off in its place."] = None
    only: Annotated[CostPart | None, "It comes off each such additional cost alone."] = None


@word
class AbilityDiscount(Dependent):
    """The activated abilities of these objects cost less."""

    ability_discount: Price
    or_: Annotated[Price | None, "What their controller may take off in its place."] = None
    of: Scope
    only_empower: bool = False
    first_each_turn: bool = False


@word
class CostIncrease(Dependent):
    """Cards cost more to play."""

    cost_increase: Price
    of: Scope
    with_reaction: Annotated[bool, "Only those that have Reaction as they are played."] = False


@word
class IgnoreDeflect(Dependent):
    """No Deflect is paid for `me`, or for whatever has a target that fits a description."""

    ignore_deflect: Scope


@word
class MoveCost(Dependent):
    """An applied cost: what a player must pay each time that they move units to a place."""

    move_cost: Price
    per_further_unit: Annotated[bool, "It is owed for each unit after the first."] = False
    player: Person
    to: Where


OnCost = (
    Flow
    | AlternativeCost
    | PlayIgnoring
    | HideFor
    | Discount
    | AbilityDiscount
    | CostIncrease
    | IgnoreDeflect
    | MoveCost
)
