"""The effects that happen at once, and hold no other effect."""

from __future__ import annotations

from enum import StrEnum
from typing import Annotated

from judge.games.magic.lasting import Timed
from judge.games.magic.selectors import Counted, Each, Ref, Selector, Who
from judge.games.magic.terms import Amount, Color, Count, Type, tagged


class Much(StrEnum):
    """The amount of the damage that set the ability off."""

    THAT = "that much"


Number = Count | Much | Counted


@tagged
class Tap:
    tap: Selector


@tagged
class Untap:
    untap: Selector


@tagged
class Destroy:
    destroy: Selector
    no_regeneration: bool = False


@tagged
class Regenerate:
    regenerate: Selector


@tagged
class Sacrifice:
    """A permanent of yours. A player that is named sacrifices `count` permanents of theirs."""

    sacrifice: Selector
    count: Number = 1
    among: Annotated[Each | None, "What the player must choose among."] = None


@tagged
class Revive:
    """`it` comes back from the graveyard or from exile, under its owner's control."""

    revive: Annotated[Amount, "With so many +1/+1 counters, or if negative -1/-1 counters."]
    yours: Annotated[bool, "It comes under your control."] = False


@tagged
class Exile:
    exile: Selector
    until_this_leaves: bool = False


@tagged
class ReturnToHand:
    return_to_hand: Selector


@tagged
class ToLibrary:
    to_library: Selector


@tagged
class RemoveFromCombat:
    remove_from_combat: Selector


@tagged
class MakeBlocked:
    make_blocked: Selector


@tagged
class Reselect:
    """Choose anew what an attacking creature is attacking."""

    reselect: Selector


@tagged
class GainControl(Timed):
    gain_control: Selector
    player: Who = Who.YOU


@tagged
class Counters:
    counters: Annotated[Amount, "So many +1/+1 counters, or if negative -1/-1 counters."]
    to: Selector
    times: Number = 1
    remove: bool = False
    inert: Annotated[bool, "They are of another kind, which does nothing by itself."] = False


@tagged
class Recolor(Timed):
    """A permanent has these colors and no other."""

    recolor: Selector
    colors: tuple[Color, ...]


@tagged
class Animate(Timed):
    """A permanent is also a creature."""

    animate: Selector
    power: Annotated[Count | None, "Left out, it has the printed one."] = None
    toughness: Annotated[Count | None, "Left out, it has the printed one."] = None


@tagged
class Damage:
    damage: Number
    to: Selector


@tagged
class Fight:
    fight: Selector
    with_: Selector


@tagged
class Bite:
    """A creature deals damage equal to its power, and takes none back."""

    bite: Selector
    to: Selector


@tagged
class Draw:
    draw: Number
    who: Selector = Who.YOU


@tagged
class GainLife:
    gain_life: Number
    who: Selector = Who.YOU


@tagged
class LoseLife:
    lose_life: Number
    who: Selector


@tagged
class AddMana:
    """A mana ability. What it makes is part of the player's `mana`, so it is never activated."""

    add_mana: str


@tagged
class Poison:
    """A player gets poison counters."""

    poison: Selector
    count: Number = 1


@tagged
class Retype(Timed):
    """A permanent has these types, or these subtypes, and no other."""

    retype: Selector
    type: tuple[Type, ...] = ()
    subtypes: tuple[str, ...] = ()


@tagged
class Attach:
    """An Aura or Equipment is attached to a permanent."""

    attach: Selector
    what: Selector = Ref.SELF


@tagged
class PhaseOut:
    phase_out: Selector


@tagged
class SkipUntap:
    """A permanent does not untap in its controller's next untap step."""

    skip_untap: Selector


@tagged
class Renown:
    """This gets so many +1/+1 counters, and is renowned."""

    renown: Count


@tagged
class Counter:
    """The spell or ability whose targeting set this off."""

    counter: bool


@tagged
class Discard:
    discard: Number
    who: Selector = Who.YOU


@tagged
class Mill:
    mill: Number
    who: Selector = Who.YOU


@tagged
class Scry:
    """It changes nothing, since the cards of a library are all alike."""

    scry: Count


@tagged
class LoseGame:
    lose_game: Selector


@tagged
class Pick:
    """A player chooses something with no targeting, which is then `it`."""

    choose: Each
    by: Who = Who.YOU


@tagged
class AddTurn:
    extra_turn: Selector


@tagged
class Monarch:
    """A player becomes the monarch."""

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
