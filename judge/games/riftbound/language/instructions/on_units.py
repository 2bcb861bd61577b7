"""Instructions that act on units and other permanents."""

from __future__ import annotations

from typing import Annotated

from judge.games.riftbound.language import abilities
from judge.games.riftbound.language.keywords import Keyword
from judge.games.riftbound.language.selectors import Amount, Selector, Where, Who
from judge.games.riftbound.language.terms import Duration, Person, Place, Reference, Word, word


@word
class Choose(Word):
    """Choose objects for later instructions to refer to as `it`."""

    choose: Selector


@word
class Deal(Word):
    deal: Amount
    by: Annotated[Reference | None, "The unit that deals it, if not this spell or ability."] = None
    to: Selector
    split: Annotated[bool, "The amount is shared among the targets."] = False


@word
class TradeDamage(Word):
    """Two units each deal their Might to the other."""

    trade_damage: Selector
    with_: Selector


@word
class Kill(Word):
    kill: Selector


@word
class Heal(Word):
    heal: Selector


@word
class Exhaust(Word):
    exhaust: Selector


@word
class Ready(Word):
    ready: Selector


@word
class Stun(Word):
    stun: Selector


@word
class Buff(Word):
    buff: Selector


@word
class Empower(Word):
    empower: Selector


@word
class Disempower(Word):
    disempower: Selector


@word
class SpendBuff(Word):
    spend_buff: Selector
    several_each: Annotated[bool, "A unit with several buffs may give more than one."] = False


@word
class Give(Word):
    """Give Might or keywords. A `minimum` limits a reduction once, as it is applied."""

    give: Selector
    might: Amount | None = None
    minimum: int | None = None
    might_up_to: Annotated[Amount | None, "Increase its Might to this amount."] = None
    base_might: Annotated[Amount | None, "What its Might becomes, before any other change."] = None
    text: Annotated[tuple[abilities.Ability, ...], "Abilities other than keywords."] = ()
    keywords: tuple[Keyword, ...] = ()
    value: Annotated[Amount | None, "The number of each keyword, as an amount."] = None
    for_: Duration = Duration.THIS_TURN
    keywords_of: Annotated[Reference | None, "An object whose present keywords it gets."] = None


@word
class DoubleMight(Word):
    """Double a unit's Might."""

    double_might: Selector
    for_: Duration = Duration.THIS_TURN


@word
class Move(Word):
    """Where `to` could mean several locations, one is chosen along with the targets."""

    move: Selector
    to: Where = Place.ANYWHERE
    player: Annotated[Who, "Who does the moving."] = Person.YOU


@word
class SwapLocations(Word):
    """Move each of two units to where the other was."""

    swap_locations: Selector
    with_: Selector


@word
class Recall(Word):
    recall: Selector


@word
class Attach(Word):
    attach: Selector
    to: Selector


@word
class TakeControl(Word):
    """Take control of a permanent or a spell."""

    take_control: Selector
    player: Who = Person.YOU
    until_i_leave: Annotated[bool, "It lasts only while this is on the board."] = False


@word
class SwapMight(Word):
    """For this turn, two units each gain or lose the difference between their Mights."""

    swap_might: Selector


@word
class LoseControl(Word):
    """End the effect that gave you control of a permanent."""

    lose_control: Selector


OnUnits = (
    Choose
    | Deal
    | TradeDamage
    | Kill
    | Heal
    | Exhaust
    | Ready
    | Stun
    | Buff
    | Empower
    | Disempower
    | SpendBuff
    | Give
    | DoubleMight
    | Move
    | SwapLocations
    | Recall
    | Attach
    | TakeControl
    | SwapMight
    | LoseControl
)
