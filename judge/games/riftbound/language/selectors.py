"""The words that stand for objects, places, players, amounts and conditions."""

from __future__ import annotations

from enum import StrEnum, auto
from typing import Annotated

from judge.games.riftbound.language.terms import (
    Count,
    Domain,
    KeywordName,
    Kind,
    Occasion,
    Person,
    Place,
    Reference,
    Side,
    Status,
    Word,
    Zone,
    word,
)


@word
class Filter(Word):
    """The criteria that an object must meet."""

    side: Side | None = None
    controlled_by: Person | None = None
    owned_by: Person | None = None
    in_: Annotated[Zone | None, "Where to look, if not where the kind normally is."] = None
    among: Reference | None = None
    other_than: Reference | None = None
    at: Where | None = None
    not_at: Where | None = None
    is_: tuple[Status, ...] = ()
    domain: Domain | None = None
    named: Annotated[str | None, "The name of the card or token."] = None
    tag: Annotated[tuple[str, ...], "Any one of these will do."] = ()
    tag_named_by: Reference | None = None
    without_tag: str | None = None
    keyword: KeywordName | None = None
    without_keyword: KeywordName | None = None
    min_might: Amount | None = None
    played_from: Zone | None = None
    not_played_from: Zone | None = None
    with_flow: bool = False
    units_there: Annotated[Count | None, "Exactly so many units are at its location."] = None
    same_name_as: Reference | None = None
    targeting_only: Annotated[Reference | None, "It targets that and no other friendly unit."] = (
        None
    )
    same_controller_as: Reference | None = None
    attached_to: Reference | None = None
    named_by: Annotated[Reference | None, "It has the name that this object named."] = None
    in_combat_with: A | None = None
    targeted_by: Annotated[A | None, "A spell on the chain that has it as a target."] = None
    targeting: Annotated[A | None, "One of its targets, if it is on the chain."] = None
    max_might: Amount | None = None
    min_energy: Annotated[Amount | None, "The least printed Energy cost."] = None
    max_energy: Annotated[Amount | None, "A limit on the printed Energy cost."] = None
    min_power: Annotated[Amount | None, "The least printed Power cost."] = None
    max_power: Annotated[Amount | None, "A limit on the printed Power cost."] = None
    or_: Annotated[A | None, "A second description that will do as well."] = None

    @property
    def kinds(self) -> tuple[Kind, ...]:
        kinds: tuple[Kind, ...] = getattr(self, self.key)
        return kinds


@word
class Choice(Filter):
    """Some objects that a player chooses: one, unless a number is given."""

    count: Count = 1
    up_to: Count | None = None
    any_number: bool = False

    def limits(self, available: int) -> tuple[int, int]:
        """The fewest and the most that may be chosen."""
        if self.any_number:
            return 0, available
        return (self.count, self.count) if self.up_to is None else (0, self.up_to)


@word
class Target(Choice):
    """Chosen as the spell or ability is finalized, and checked again as it resolves."""

    target: tuple[Kind, ...]
    together: Annotated[bool, "All must be at one location."] = False
    same_controller: Annotated[bool, "One player must control them all."] = False
    opposed: Annotated[bool, "One must be friendly and the other an enemy."] = False
    max_total_might: Count | None = None
    one_per_location: Annotated[bool, "Each must also stay where it was chosen."] = False


@word
class Pick(Choice):
    """Chosen as the instruction is followed or the cost is paid. It is not a target."""

    pick: tuple[Kind, ...]
    chosen_by: Person = Person.YOU


@word
class All(Filter):
    """Every object that meets the criteria."""

    all: tuple[Kind, ...]


@word
class A(Filter):
    """Any one object that meets the criteria, as a trigger or a condition describes it."""

    a: tuple[Kind, ...]


@word
class LocationOf(Word):
    """Where an object is. A battlefield is at itself."""

    location_of: Reference | Target | All


@word
class ControllerOf(Word):
    controller_of: Reference


@word
class OwnerOf(Word):
    owner_of: Reference


@word
class MightOf(Word):
    """The Might of an object, or the highest among several."""

    might_of: Reference | Target | All


@word
class EnergyOf(Word):
    """The printed Energy cost of a card."""

    energy_of: Reference


@word
class MightBonusOf(Word):
    """The total of some Equipment's printed Might bonuses."""

    might_bonus_of: All


@word
class NumberOf(Word):
    number_of: All


@word
class PointsOf(Word):
    points_of: Who


@word
class TurnsOf(Word):
    """How many turns a player has begun."""

    turns_of: Who


@word
class DamageOn(Word):
    damage_on: Reference


@word
class Sum(Word):
    sum: tuple[Amount, ...]


@word
class Product(Word):
    product: tuple[Amount, ...]


@word
class PowerOf(Word):
    """The printed Power cost of a card."""

    power_of: Reference


@word
class KeywordValue(Word):
    """The total of a keyword's values on an object, which is 0 if it lacks the keyword."""

    keyword_value: KeywordName
    of: Reference


@word
class NumberOfTimes(Word):
    """How often something has happened this turn."""

    number_of_times: Happened


@word
class TotalMightOf(Word):
    total_might_of: All


@word
class TagsAmong(Word):
    """How many of a description's tags are found among the objects that meet it."""

    tags_among: All


@word
class EnergySpentOn(Word):
    """The Energy that was really paid to play a card."""

    energy_spent_on: Reference


class Quantity(StrEnum):
    """`that_much` is what was paid to "pay any amount"."""

    THAT_MUCH = auto()
    PLAYERS_WHO_DID = auto()  # of those whom the latest instruction for "each" was for
    VICTORY_SCORE = auto()
    EXCESS_DAMAGE = auto()
    MOST_SPENT_ON_A_SPELL = auto()
    SPELLS_PLAYED = auto()
    TIMES_EMPOWERED = auto()
    POINTS_FROM_HOLDING = auto()
    POWER_SPENT = auto()
    CARDS_PLAYED = auto()


@word
class Exists(Word):
    """Some object meets the description."""

    exists: A


@word
class That(Word):
    """An object meets a description."""

    that: Reference
    is_: A


@word
class Compare(Word):
    """An amount is within the limits that are given."""

    amount: Amount
    at_least: Amount | None = None
    at_most: Amount | None = None


@word
class Happened(Word):
    """Something has happened this turn, at least so many times."""

    happened: Occasion
    of: Scope | None = None
    by: Person | None = None
    at: Where | None = None
    times: Count = 1
    in_your_beginning_phase: bool = False
    with_: Annotated[tuple[Kind, ...], "What kinds of source must have done the choosing."] = ()


@word
class TurnOf(Word):
    """It is this player's turn."""

    turn_of: Person


@word
class Not(Word):
    not_: Condition


@word
class AllOf(Word):
    all_of: tuple[Condition, ...]


@word
class Level(Word):
    """You have at least this much XP."""

    level: Count


class Fact(StrEnum):
    """`you_did` is "if you do": the latest instruction was carried out, not replaced."""

    LEGION = auto()
    EMPOWERED = auto()
    PAID_ADDITIONAL_COST = auto()
    SHOWED_OFF = auto()
    RUNE_DECK_EMPTY = auto()
    PLAYED_FROM_FACEDOWN = auto()
    PLAYED_FROM_HAND = auto()
    DURING_SHOWDOWN = auto()
    DURING_COMBAT = auto()
    YOUR_BEGINNING_PHASE = auto()
    YOU_DID = auto()


@word
class Price(Word):
    """Energy and Power. `power` is of the card's own domain and `any_power` of any."""

    energy: Amount = 0
    power: Amount = 0
    any_power: Amount = 0


Selector = Reference | Target | Pick | All
Scope = Reference | All | A
Where = Place | LocationOf
Who = Person | ControllerOf | OwnerOf
Amount = (
    int
    | Quantity
    | MightOf
    | EnergyOf
    | NumberOf
    | PowerOf
    | KeywordValue
    | NumberOfTimes
    | Product
    | PointsOf
    | Sum
    | TurnsOf
    | DamageOn
    | TotalMightOf
    | TagsAmong
    | EnergySpentOn
    | MightBonusOf
)
Condition = Fact | Exists | That | Compare | Happened | TurnOf | Not | AllOf | Level
