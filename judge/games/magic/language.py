"""Cards as data: their facts, abilities and effects."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

from judge.games.magic import lasting
from judge.games.magic.instructions import Instruction, Much, Number
from judge.games.magic.keywords import Keywords
from judge.games.magic.occasions import When
from judge.games.magic.selectors import Condition, Counted, Each, Ref, Selector, Target, Who
from judge.games.magic.terms import FREE, Amount, Color, Count, Mana, Type, tagged

# The keys whose selectors describe, and pick nothing to act on.
DESCRIPTIONS = (
    *("for_each", "double_life_gain", "among", "choose"),
    *("sacrificing", "tapping", "returning", "exiling"),
    *("unless_sacrificing", "unless_tapping", "unless_returning"),
)


class Attacking(StrEnum):
    ANYTHING = "anything"
    THE_SAME = "the same"
    NO_BATTLE = "player or planeswalker"


@dataclass(frozen=True, kw_only=True)
class Arrival:
    who: Annotated[Selector, "Who is to control it."] = Who.YOU
    tapped: bool = False
    attacking: Annotated[Attacking | None, "What it may enter attacking."] = None
    blocking: Annotated[Selector | None, "What it enters blocking."] = None


@tagged
class Create(Arrival):
    """Tokens, named for their subtype. One with no power and toughness is no creature."""

    create: str
    power: Number | None = None
    toughness: Number | None = None
    keywords: Keywords = ()
    abilities: tuple[Ability, ...] = ()
    colors: tuple[Color, ...] = ()
    artifact: bool = False
    count: Number = 1


@tagged
class Copy(Arrival):
    """A token that is a copy of a permanent."""

    copy: Selector


@tagged
class Put(Arrival):
    """A card from a hand or graveyard enters the battlefield under your control."""

    put: Selector


class After(StrEnum):
    THIS_PHASE = "after this phase"
    THIS_MAIN_PHASE = "after this main phase"


@tagged
class AddCombat:
    add_combat: After
    then_main: Annotated[bool, "An additional main phase follows it."] = False
    beginning: Annotated[tuple[Effect, ...], "What triggers as that combat begins."] = ()


class Time(StrEnum):
    END_OF_COMBAT = "end of combat"
    END_STEP = "the next end step"


@tagged
class Later:
    """A delayed triggered ability."""

    at: Time
    do: tuple[Effect, ...]


@dataclass(frozen=True, kw_only=True)
class Cost:
    pay: Mana = FREE
    life: Count = 0
    discard: Annotated[Count, "So many cards."] = 0
    counters: Annotated[Count, "So many +1/+1 counters are removed from this."] = 0
    inert: Annotated[bool, "The counters are of another kind."] = False
    energy: Annotated[Count, "So many of the payer's own counters."] = 0
    sacrificing: Annotated[tuple[Each, ...], "A permanent of the payer's for each."] = ()
    tapping: Annotated[tuple[Each, ...], "The same, untapped."] = ()
    returning: Annotated[tuple[Each, ...], "The same, to its owner's hand."] = ()
    exiling: Annotated[tuple[Each, ...], "The same, or a card in their graveyard."] = ()

    @property
    def given_up(self) -> list[tuple[str, Each]]:
        verbs = {"tap": self.tapping, "return": self.returning}
        verbs |= {"sacrifice": self.sacrificing, "exile": self.exiling}
        return [(verb, one) for verb, some in verbs.items() for one in some]


@dataclass(frozen=True, kw_only=True)
class Branching:
    do: tuple[Effect, ...] = ()
    otherwise: tuple[Effect, ...] = ()


@tagged
class Offer(Branching, Cost):
    """A player may pay a cost, which may be nothing."""

    offer: Who | Ref


@tagged
class Provided(Branching):
    provided: Condition


@tagged
class Either:
    """Two modes, of which one is chosen before any target."""

    either: tuple[Effect, ...]
    or_: tuple[Effect, ...] = ()


@tagged
class Prevent(lasting.Shield):
    prevent: lasting.Damages
    then_gain_life: Annotated[bool, "You gain as much life as it prevents."] = False
    then: Annotated[tuple[Effect, ...], "`it` is the recipient, and `the other` the source."] = ()


@tagged
class Grant(lasting.Lasting):
    grant: tuple[Triggered | Activated, ...]
    who: Selector = Ref.SELF


Rule = (
    lasting.Modify
    | lasting.Cant
    | lasting.Must
    | lasting.BlockedBy
    | lasting.MostAttackers
    | lasting.MostBlockers
    | lasting.Can
    | lasting.Assigns
    | Prevent
    | Grant
    | lasting.Redirect
    | lasting.Increase
    | lasting.Double
    | lasting.Unpreventable
    | lasting.ExileInstead
    | lasting.DoubleLifeGain
    | lasting.LeastLife
    | lasting.Repeat
)
Effect = Instruction | Create | Copy | Put | AddCombat | Later | Offer | Provided | Either | Rule


@tagged
class Triggered:
    when: When
    who: Annotated[Each | Ref | Who, "What it must happen to."] = Ref.SELF
    other: Annotated[Each | None, "What the other object or player must be."] = None
    while_: Annotated[Condition | None, "Checked only as it triggers."] = None
    if_: Annotated[Condition | None, "Checked as it triggers, and again as it resolves."] = None
    may: Annotated[bool, "Its controller may decline it as it resolves."] = False
    one_or_more: Annotated[bool, "What happens together sets it off only once."] = False
    once: Annotated[bool, "Only once each turn."] = False
    do: tuple[Effect, ...] = ()


@tagged
class Activated(Cost):
    pay: Mana = field()
    tap: Annotated[bool, "The cost includes the tap symbol."] = False
    sacrifice: Annotated[bool, "The cost includes sacrificing this, or discarding it."] = False
    loyalty: Annotated[Amount | None, "It is a loyalty ability, with this cost."] = None
    from_hand: bool = False
    once: Annotated[bool, "Only once each turn."] = False
    sorcery: Annotated[bool, "Only when a sorcery could be cast."] = False
    only: Annotated[Condition | None, "Only while this is so."] = None
    do: tuple[Effect, ...] = ()


@tagged
class PowerEquals:
    """The card's power is the number of these."""

    power_equals: Each | Counted
    toughness_too: bool = False


@tagged
class PowerPerAttack:
    """Creatures get this much power for each time that they have attacked this turn."""

    power_per_attack: Amount
    to: Each


Ability = Triggered | Activated | PowerEquals | PowerPerAttack | Rule


@dataclass(frozen=True, kw_only=True)
class Characteristics:
    """What a card has printed on it. A board can state the same for an object with no card."""

    cost: Mana | None = None
    costs_less: Annotated[Counted | None, "So much generic mana comes off its cost."] = None
    only: Annotated[Condition | None, "It can be cast only while this is so."] = None
    colors: Annotated[tuple[Color, ...], "Left out, those of its cost."] = ()
    legendary: bool = False
    basic: bool = False
    snow: bool = False
    type: tuple[Type, ...] = ()
    subtypes: tuple[str, ...] = ()
    power: Amount | None = None
    toughness: Amount | None = None
    loyalty: Count | None = None
    defense: Count | None = None
    keywords: Keywords = ()
    crew: Count | None = None
    equip: Mana | None = None
    enchant: Annotated[Target | None, "What an Aura can be attached to."] = None
    options: Annotated[tuple[str, ...], "Other ways to play it, which no line takes."] = ()
    enters_tapped: bool = False
    enters_with: Annotated[Amount, "So many +1/+1 counters, or if negative -1/-1 counters."] = 0
    enters_with_other: Annotated[Count, "So many counters of another kind."] = 0
    abilities: tuple[Ability, ...] = ()
    do: Annotated[tuple[Effect, ...], "What an instant or sorcery does."] = ()

    @property
    def is_permanent(self) -> bool:
        return not {Type.INSTANT, Type.SORCERY}.intersection(self.type)

    def parts(self) -> Iterator[Effect | Ability]:
        """Every ability and effect on the card, however deep."""
        return _nested((*self.do, *self.abilities))


@dataclass(frozen=True, kw_only=True)
class Card(Characteristics):
    """A Magic card."""

    name: str = field(metadata={"written": False})
    set: str = field(default="", metadata={"written": False})
    supported: Annotated[bool, "False if the definition leaves out some of the card."] = True
    unsupported: Annotated[str | None, "What the definition leaves out."] = None
    aliases: Annotated[tuple[str, ...], "Its other names."] = ()

    def __post_init__(self) -> None:
        if self.unsupported:
            object.__setattr__(self, "supported", False)

    @property
    def is_real(self) -> bool:
        """False for a token, and for an object that a board describes. Those belong to no set."""
        return bool(self.set)

    @property
    def other_names(self) -> tuple[str, ...]:
        short, comma, _ = self.name.partition(",")
        return (*self.aliases, short) if comma else self.aliases


def _nested(parts: Iterable[Effect | Ability]) -> Iterator[Effect | Ability]:
    for part in parts:
        yield part
        for key in ("do", "otherwise", "either", "or_", "beginning", "then", "grant", "abilities"):
            yield from _nested(getattr(part, key, ()))


def unfolded(effects: Iterable[Effect]) -> Iterator[Effect]:
    """The effects of one spell or ability, with those of each branch."""
    for effect in effects:
        yield effect
        if isinstance(effect, Branching):
            yield from unfolded((*effect.do, *effect.otherwise))


def modes(effects: tuple[Effect, ...]) -> list[tuple[Effect, ...]]:
    """What is left of some effects with each choice of their modes."""
    for place, one in enumerate(effects):
        if isinstance(one, Either):
            ways = (
                (*effects[:place], *its, *effects[place + 1 :]) for its in (one.either, one.or_)
            )
            return [found for way in ways for found in modes(way)]
    return [effects]


def roles(effect: Effect) -> dict[str, tuple[Selector, ...]]:
    """Whom an effect is about, by its keys, in the order in which a card would say it."""
    parts = {
        key: part if isinstance(part, tuple) else (part,) for key, part in vars(effect).items()
    }
    return {
        key: some
        for key, some in parts.items()
        if some and isinstance(some[0], Selector) and key not in DESCRIPTIONS
    }


def selectors(effect: Effect) -> list[Selector]:
    return [one for some in roles(effect).values() for one in some]


def targets(effects: Iterable[Effect]) -> list[Target]:
    named = (one for effect in unfolded(effects) for one in selectors(effect))
    return [one for one in named if isinstance(one, Target)]


def mentions(effects: Iterable[Effect], *words: Ref | Much) -> bool:
    """Whether some effects, or those that they delay, use any of some words."""
    for effect in unfolded(effects):
        parts = [*vars(effect).values(), *selectors(effect)]
        parts += [one.of for one in parts if isinstance(one, Counted)]
        if any(word in parts for word in words):
            return True
        modes = effect.either + effect.or_ if isinstance(effect, Either) else ()
        if mentions(effect.do if isinstance(effect, Later) else modes, *words):
            return True
    return False
