"""The effects that happen at once, and hold no other effect."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, ClassVar

from judge.games.magic.lasting import Timed
from judge.games.magic.selectors import Counted, Each, Ref, Selector, Who
from judge.games.magic.terms import Amount, Color, Count, Type


class Much(StrEnum):
    """The amount of the damage that set the ability off."""

    THAT = "that much"


Number = Count | Much | Counted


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
    no_regeneration: bool = False


@dataclass(frozen=True, kw_only=True)
class Regenerate:
    key: ClassVar[str] = "regenerate"
    regenerate: Selector


@dataclass(frozen=True, kw_only=True)
class Sacrifice:
    """A permanent of yours. A player that is named sacrifices `count` permanents of theirs."""

    key: ClassVar[str] = "sacrifice"
    sacrifice: Selector
    count: Number = 1
    among: Annotated[Each | None, "What the player must choose among."] = None


@dataclass(frozen=True, kw_only=True)
class Revive:
    """`it` comes back from the graveyard or from exile, under its owner's control."""

    key: ClassVar[str] = "revive"
    revive: Annotated[Amount, "With so many +1/+1 counters, or if negative -1/-1 counters."]
    yours: Annotated[bool, "It comes under your control."] = False


@dataclass(frozen=True, kw_only=True)
class Exile:
    key: ClassVar[str] = "exile"
    exile: Selector
    until_this_leaves: bool = False


@dataclass(frozen=True, kw_only=True)
class ReturnToHand:
    key: ClassVar[str] = "return_to_hand"
    return_to_hand: Selector


@dataclass(frozen=True, kw_only=True)
class ToLibrary:
    key: ClassVar[str] = "to_library"
    to_library: Selector


@dataclass(frozen=True, kw_only=True)
class RemoveFromCombat:
    key: ClassVar[str] = "remove_from_combat"
    remove_from_combat: Selector


@dataclass(frozen=True, kw_only=True)
class MakeBlocked:
    key: ClassVar[str] = "make_blocked"
    make_blocked: Selector


@dataclass(frozen=True, kw_only=True)
class Reselect:
    """Choose anew what an attacking creature is attacking."""

    key: ClassVar[str] = "reselect"
    reselect: Selector


@dataclass(frozen=True, kw_only=True)
class GainControl(Timed):
    key: ClassVar[str] = "gain_control"
    gain_control: Selector
    player: Who = Who.YOU


@dataclass(frozen=True, kw_only=True)
class Counters:
    key: ClassVar[str] = "counters"
    counters: Annotated[Amount, "So many +1/+1 counters, or if negative -1/-1 counters."]
    to: Selector
    times: Number = 1
    remove: bool = False
    inert: Annotated[bool, "They are of another kind, which does nothing by itself."] = False


@dataclass(frozen=True, kw_only=True)
class Recolor(Timed):
    """A permanent has these colors and no other."""

    key: ClassVar[str] = "recolor"
    recolor: Selector
    colors: tuple[Color, ...]


@dataclass(frozen=True, kw_only=True)
class Animate(Timed):
    """A permanent is also a creature."""

    key: ClassVar[str] = "animate"
    animate: Selector
    power: Annotated[Count | None, "Left out, it has the printed one."] = None
    toughness: Annotated[Count | None, "Left out, it has the printed one."] = None


@dataclass(frozen=True, kw_only=True)
class Damage:
    key: ClassVar[str] = "damage"
    damage: Number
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


@dataclass(frozen=True, kw_only=True)
class Draw:
    key: ClassVar[str] = "draw"
    draw: Number
    who: Selector = Who.YOU


@dataclass(frozen=True, kw_only=True)
class GainLife:
    key: ClassVar[str] = "gain_life"
    gain_life: Number
    who: Selector = Who.YOU


@dataclass(frozen=True, kw_only=True)
class LoseLife:
    key: ClassVar[str] = "lose_life"
    lose_life: Number
    who: Selector


@dataclass(frozen=True, kw_only=True)
class AddMana:
    """A mana ability. What it makes is part of the player's `mana`, so it is never activated."""

    key: ClassVar[str] = "add_mana"
    add_mana: str


@dataclass(frozen=True, kw_only=True)
class Poison:
    """A player gets poison counters."""

    key: ClassVar[str] = "poison"
    poison: Selector
    count: Number = 1


@dataclass(frozen=True, kw_only=True)
class Retype(Timed):
    """A permanent has these types, or these subtypes, and no other."""

    key: ClassVar[str] = "retype"
    retype: Selector
    type: tuple[Type, ...] = ()
    subtypes: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Attach:
    """An Aura or Equipment is attached to a permanent."""

    key: ClassVar[str] = "attach"
    attach: Selector
    what: Selector = Ref.SELF


@dataclass(frozen=True, kw_only=True)
class PhaseOut:
    key: ClassVar[str] = "phase_out"
    phase_out: Selector


@dataclass(frozen=True, kw_only=True)
class SkipUntap:
    """A permanent does not untap in its controller's next untap step."""

    key: ClassVar[str] = "skip_untap"
    skip_untap: Selector


@dataclass(frozen=True, kw_only=True)
class Renown:
    """This gets so many +1/+1 counters, and is renowned."""

    key: ClassVar[str] = "renown"
    renown: Count


@dataclass(frozen=True, kw_only=True)
class Counter:
    """The spell or ability whose targeting set this off."""

    key: ClassVar[str] = "counter"
    counter: bool


@dataclass(frozen=True, kw_only=True)
class Discard:
    key: ClassVar[str] = "discard"
    discard: Number
    who: Selector = Who.YOU


@dataclass(frozen=True, kw_only=True)
class Mill:
    key: ClassVar[str] = "mill"
    mill: Number
    who: Selector = Who.YOU


@dataclass(frozen=True, kw_only=True)
class Scry:
    """It changes nothing, since the cards of a library are all alike."""

    key: ClassVar[str] = "scry"
    scry: Count


@dataclass(frozen=True, kw_only=True)
class LoseGame:
    key: ClassVar[str] = "lose_game"
    lose_game: Selector


@dataclass(frozen=True, kw_only=True)
class Pick:
    """A player chooses something with no targeting, which is then `it`."""

    key: ClassVar[str] = "choose"
    choose: Each
    by: Who = Who.YOU


@dataclass(frozen=True, kw_only=True)
class AddTurn:
    key: ClassVar[str] = "extra_turn"
    extra_turn: Selector


@dataclass(frozen=True, kw_only=True)
class Monarch:
    """A player becomes the monarch."""

    key: ClassVar[str] = "monarch"
    monarch: Selector


Instruction = (
    Tap
    | Untap
    | Destroy
    | Regenerate
    | Sacrifice
    | Revive
    | Exile
    | ReturnToHand
    | ToLibrary
    | RemoveFromCombat
    | MakeBlocked
    | Reselect
    | GainControl
    | Counters
    | Recolor
    | Animate
    | Damage
    | Fight
    | Bite
    | Draw
    | GainLife
    | LoseLife
    | AddMana
    | Poison
    | Retype
    | Attach
    | PhaseOut
    | SkipUntap
    | Renown
    | Counter
    | Discard
    | Mill
    | Scry
    | LoseGame
    | Pick
    | AddTurn
    | Monarch
)
