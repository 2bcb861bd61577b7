"""Cards as data: their facts, abilities and effects."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, ClassVar

from judge.games.magic.terms import (
    Amount,
    Count,
    Each,
    Keyword,
    Mana,
    Selector,
    Target,
    Type,
    Unsupported,
)

Keywords = tuple[Keyword | Unsupported, ...]


@dataclass(frozen=True, kw_only=True)
class Tap:
    key: ClassVar[str] = "tap"
    tap: Selector


@dataclass(frozen=True, kw_only=True)
class Untap:
    key: ClassVar[str] = "untap"
    untap: Selector


@dataclass(frozen=True, kw_only=True)
class Destroy:
    key: ClassVar[str] = "destroy"
    destroy: Selector


@dataclass(frozen=True, kw_only=True)
class Exile:
    key: ClassVar[str] = "exile"
    exile: Selector


@dataclass(frozen=True, kw_only=True)
class ReturnToHand:
    key: ClassVar[str] = "return_to_hand"
    return_to_hand: Selector


@dataclass(frozen=True, kw_only=True)
class RemoveFromCombat:
    key: ClassVar[str] = "remove_from_combat"
    remove_from_combat: Selector


@dataclass(frozen=True, kw_only=True)
class Reselect:
    """Choose anew what an attacking creature is attacking."""

    key: ClassVar[str] = "reselect"
    reselect: Selector


@dataclass(frozen=True, kw_only=True)
class GainControl:
    """Until end of turn."""

    key: ClassVar[str] = "gain_control"
    gain_control: Selector


@dataclass(frozen=True, kw_only=True)
class Modify:
    """Add to power and toughness, and add or remove keywords, until end of turn."""

    key: ClassVar[str] = "modify"
    modify: Selector
    power: Amount = 0
    toughness: Amount = 0
    gains: Keywords = ()
    loses: Keywords = ()


@dataclass(frozen=True, kw_only=True)
class Animate:
    """A permanent is also a creature until end of turn."""

    key: ClassVar[str] = "animate"
    animate: Selector
    power: Annotated[Count | None, "Left out, it has the printed one."] = None
    toughness: Annotated[Count | None, "Left out, it has the printed one."] = None


@dataclass(frozen=True, kw_only=True)
class Damage:
    key: ClassVar[str] = "damage"
    damage: Count
    to: Selector


@dataclass(frozen=True, kw_only=True)
class Fight:
    key: ClassVar[str] = "fight"
    fight: Selector
    with_: Selector


@dataclass(frozen=True, kw_only=True)
class Bite:
    """A creature deals damage equal to its power, and takes none back."""

    key: ClassVar[str] = "bite"
    bite: Selector
    to: Selector


class Prevented(StrEnum):
    ALL = "all damage"
    COMBAT = "combat damage"


@dataclass(frozen=True, kw_only=True)
class Prevent:
    """For the rest of the turn."""

    key: ClassVar[str] = "prevent"
    prevent: Prevented
    to: Annotated[Selector | None, "Left out, the damage to everything."] = None


@dataclass(frozen=True, kw_only=True)
class Draw:
    key: ClassVar[str] = "draw"
    draw: Count


@dataclass(frozen=True, kw_only=True)
class GainLife:
    key: ClassVar[str] = "gain_life"
    gain_life: Count


@dataclass(frozen=True, kw_only=True)
class Poison:
    """A player gets one poison counter."""

    key: ClassVar[str] = "poison"
    poison: Selector


class Attacking(StrEnum):
    ANYTHING = "anything"
    NO_BATTLE = "player or planeswalker"


@dataclass(frozen=True, kw_only=True)
class Create:
    """Creature tokens, named for their creature type."""

    key: ClassVar[str] = "create"
    create: str
    power: Count
    toughness: Count
    keywords: Keywords = ()
    count: Annotated[int, range(1, 21)] = 1
    tapped: bool = False
    attacking: Annotated[Attacking | None, "What they may enter attacking."] = None


class After(StrEnum):
    THIS_PHASE = "after this phase"
    THIS_MAIN_PHASE = "after this main phase"


@dataclass(frozen=True, kw_only=True)
class AddCombat:
    key: ClassVar[str] = "add_combat"
    add_combat: After
    then_main: Annotated[bool, "An additional main phase follows it."] = False
    beginning: Annotated[tuple[Effect, ...], "What triggers as that combat begins."] = ()


Effect = (
    Tap
    | Untap
    | Destroy
    | Exile
    | ReturnToHand
    | RemoveFromCombat
    | Reselect
    | GainControl
    | Modify
    | Animate
    | Damage
    | Fight
    | Bite
    | Prevent
    | Draw
    | GainLife
    | Poison
    | Create
    | AddCombat
)


class When(StrEnum):
    ENTERS = "enters"
    DIES = "dies"
    ATTACKS = "attacks"
    BLOCKS = "blocks"
    BECOMES_BLOCKED = "becomes blocked"
    DEALS_DAMAGE = "deals damage"
    DEALS_COMBAT_DAMAGE = "deals combat damage"
    HITS_PLAYER = "deals combat damage to a player"
    YOU_ATTACK = "you attack"
    YOUR_CREATURE_ATTACKS = "a creature you control attacks"
    LANDFALL = "a land you control enters"
    BEGINNING_OF_COMBAT = "beginning of combat"
    END_OF_COMBAT = "end of combat"


class Condition(StrEnum):
    YOUR_TURN = "your turn"
    YOUR_MAIN_PHASE = "your main phase"


@dataclass(frozen=True, kw_only=True)
class Triggered:
    key: ClassVar[str] = "when"
    when: When
    if_: Annotated[Condition | None, "Checked as it triggers, and again as it resolves."] = None
    do: tuple[Effect, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Activated:
    key: ClassVar[str] = "pay"
    pay: Mana
    tap: Annotated[bool, "The cost includes the tap symbol."] = False
    do: tuple[Effect, ...] = ()


@dataclass(frozen=True, kw_only=True)
class PowerEquals:
    """The card's power is the number of these."""

    key: ClassVar[str] = "power_equals"
    power_equals: Each


@dataclass(frozen=True, kw_only=True)
class PowerPerAttack:
    """Creatures get this much power for each time that they have attacked this turn."""

    key: ClassVar[str] = "power_per_attack"
    power_per_attack: Amount
    to: Each


Ability = Triggered | Activated | PowerEquals | PowerPerAttack


@dataclass(frozen=True, kw_only=True)
class Characteristics:
    """What a card has printed on it. A board can state the same for an object with no card."""

    cost: Mana | None = None
    legendary: bool = False
    type: tuple[Type, ...] = ()
    subtypes: tuple[str, ...] = ()
    power: Amount | None = None
    toughness: Amount | None = None
    loyalty: Count | None = None
    defense: Count | None = None
    keywords: Keywords = ()
    crew: Count | None = None
    abilities: tuple[Ability, ...] = ()
    do: Annotated[tuple[Effect, ...], "What an instant or sorcery does."] = ()

    @property
    def is_permanent(self) -> bool:
        return not {Type.INSTANT, Type.SORCERY}.intersection(self.type)

    def effects(self) -> Iterator[Effect]:
        """Every effect on the card, however deep."""
        yield from _nested(self.do)
        for ability in self.abilities:
            if isinstance(ability, Triggered | Activated):
                yield from _nested(ability.do)


@dataclass(frozen=True, kw_only=True)
class Card(Characteristics):
    """A Magic card."""

    name: str = field(metadata={"written": False})
    set: str = field(default="", metadata={"written": False})
    supported: Annotated[bool, "False if the definition leaves out some of the card."] = True

    @property
    def is_real(self) -> bool:
        """False for a token, and for an object that a board describes. Those belong to no set."""
        return bool(self.set)

    @property
    def other_names(self) -> tuple[str, ...]:
        short, comma, _ = self.name.partition(",")
        return (short,) if comma else ()


def _nested(effects: Iterable[Effect]) -> Iterator[Effect]:
    for effect in effects:
        yield effect
        if isinstance(effect, AddCombat):
            yield from _nested(effect.beginning)


def selectors(effect: Effect) -> list[Selector]:
    """Whom an effect is about, in the order in which a card would say it."""
    return [part for part in vars(effect).values() if isinstance(part, Selector)]


def targets(effects: Iterable[Effect]) -> list[Target]:
    return [one for effect in effects for one in selectors(effect) if isinstance(one, Target)]
