"""The words that tell a player to do something. Fields are in the order of a card's targets."""

from __future__ import annotations

from enum import StrEnum, auto
from typing import Annotated

from judge.games.riftbound.language import abilities, one_offs
from judge.games.riftbound.language.keywords import Keyword
from judge.games.riftbound.language.selectors import (
    A,
    Amount,
    Condition,
    Price,
    Selector,
    Target,
    Where,
    Who,
)
from judge.games.riftbound.language.terms import (
    Count,
    Duration,
    Kind,
    Person,
    Place,
    Reference,
    Word,
    Zone,
    word,
)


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
class BecomeCopy(Word):
    """Objects take on the copyable traits of another, for as long as they stay on the board."""

    become_copy: Reference
    of: Selector


@word
class ReplaceBattlefield(Word):
    replace_battlefield: Where
    with_: Annotated[str, "The battlefield token's name."]


@word
class SwapBack(Word):
    """A battlefield token gives way to the card that it replaced."""

    swap_back: Where


@word
class Detach(Word):
    detach: Selector


@word
class PayToEquip(Word):
    """Pay the Equip cost of some Equipment, less a discount, to attach it to this unit."""

    pay_to_equip: Selector
    discount: Price | None = None


@word
class TakeControl(Word):
    """Take control of a permanent or a spell."""

    take_control: Selector
    player: Who = Person.YOU
    until_i_leave: Annotated[bool, "It lasts only while this is on the board."] = False


@word
class MakeNewChoices(Word):
    make_new_choices: Reference


@word
class Counter(Word):
    counter: Selector
    to_hand: Annotated[bool, "It goes to its owner's hand instead of their trash."] = False


@word
class Draw(Word):
    """So many cards from the top, or the cards in a deck that a selector gives."""

    draw: Amount | Selector
    player: Who = Person.YOU


@word
class Discard(Word):
    """Some cards of the player's own choice, or those that a selector gives."""

    discard: Count | Selector
    player: Who = Person.YOU


@word
class Burn(Word):
    """Put cards from the top of a Main Deck into its trash. They become `it`."""

    burn: Count
    player: Who = Person.YOU


@word
class ReturnToHand(Word):
    """Put objects into their owners' hands."""

    return_to_hand: Selector


@word
class PutInTrash(Word):
    """Put cards that have been looked at or revealed into their owner's trash."""

    put_in_trash: Selector


@word
class ChoosePlayer(Word):
    """You target a player, who becomes `chosen_player` for these instructions."""

    choose_player: tuple[Instruction, ...]
    opponent: Annotated[bool, "You cannot choose yourself."] = False


@word
class Banish(Word):
    banish: Selector


@word
class Recycle(Word):
    recycle: Selector


@word
class Look(Word):
    """Look at cards from the top of your Main Deck. They become `seen`."""

    look: Count


@word
class Reveal(Word):
    """Reveal cards from the top of a Main Deck. They become `seen`."""

    reveal: Count | Selector
    player: Who = Person.YOU


@word
class RevealHand(Word):
    """A player reveals their hand. Its cards become `seen`."""

    reveal_hand: Who


@word
class RevealUntil(Word):
    """Reveal cards from the top of your Main Deck until one matches. That one becomes `it`."""

    reveal_until: A


@word
class Predict(Word):
    """A player looks at their top cards, recycles any, and puts the rest back in any order."""

    predict: Who
    count: Amount = 1


class Ignoring(StrEnum):
    COST = auto()
    ALL_COSTS = auto()
    ENERGY = auto()
    POWER = auto()


@word
class Play(Word):
    play: Selector
    from_: Annotated[Zone | None, "It is played only if it is there."] = None
    player: Who = Person.YOU
    to: Annotated[Where | None, "Where it must go if it is a unit."] = None
    ignoring: Ignoring | None = None
    for_: Annotated[Price | None, "What to pay in place of its cost."] = None
    discount: Price | None = None
    then_recycle: Annotated[bool, "It is recycled however it leaves the chain."] = False
    also_to: Annotated[Where | None, "A further place where a unit may go."] = None
    then_banish: Annotated[bool, "It is banished however it leaves the chain."] = False


@word
class PlayToken(Word):
    play_token: Annotated[str, "The token's name."]
    count: Amount = 1
    to: Where | None = None
    ready: bool = False
    exhausted: bool = False
    together: Annotated[bool, "All go to one location."] = False


@word
class Add(Word):
    """Add resources to your rune pool."""

    add: Price
    only_in_showdowns: Annotated[bool, "They can be spent only during a showdown."] = False
    only_for: Annotated[A | None, "They can be spent only to play such a card."] = None
    or_abilities: Annotated[bool, "They can also pay for such a card's activated abilities."] = (
        False
    )


@word
class Pay(Word):
    pay: Price


@word
class PayAnyAmount(Word):
    """Pay a price any number of times. The number becomes `that_much`."""

    pay_any_amount: Price


@word
class Channel(Word):
    channel: Amount
    player: Who = Person.YOU
    exhausted: bool = False


@word
class GainXp(Word):
    gain_xp: Amount


@word
class SpendXp(Word):
    spend_xp: Count


@word
class GainPoints(Word):
    gain_points: Count
    player: Who = Person.YOU


@word
class NameA(Word):
    """Name a card of some kind, which this object then remembers."""

    name_a: Kind


@word
class TakeTurn(Word):
    """A player takes an additional turn after this one."""

    take_turn: Who


@word
class BanishTop(Word):
    """Banish cards from the top of your Main Deck, without looking at them first."""

    banish_top: Count


@word
class Animate(Word):
    """A gear is also a unit, with its Energy cost as Might, until this ability targets another."""

    animate: Selector


@word
class SwapMight(Word):
    """For this turn, two units each gain or lose the difference between their Mights."""

    swap_might: Selector


@word
class LoseControl(Word):
    """End the effect that gave you control of a permanent."""

    lose_control: Selector


@word
class May(Word):
    """Instructions that you decide on as they are reached."""

    may: tuple[Instruction, ...]


@word
class If(Word):
    if_: Condition
    then: tuple[Instruction, ...] = ()
    else_: tuple[Instruction, ...] = ()


@word
class Mode(Word):
    name: Annotated[str, "What an answer calls this mode."]
    do: tuple[Instruction, ...]


@word
class ChooseOne(Word):
    """Modes, of which one is chosen along with the targets."""

    choose_one: tuple[Mode, ...]
    each_once_a_turn: bool = False


@word
class Either(Word):
    """Alternatives, of which a player picks one as they are reached. You then follow it."""

    either: tuple[Mode, ...]
    player: Who = Person.YOU


@word
class ActivateConquerEffects(Word):
    """Units' abilities trigger as if they had conquered where they are."""

    activate_conquer_effects: Selector


@word
class Win(Word):
    win: Who


@word
class ChooseTwo(Word):
    """Two different modes, which are followed in the order in which they are written."""

    choose_two: tuple[Mode, ...]


@word
class EachPlayer(Word):
    """Each player in turn follows the instructions as `you`, with an `it` of their own."""

    each_player: tuple[Instruction, ...]
    starting_with_next: bool = False


@word
class Have(Word):
    """Another player follows the instructions, as `you`."""

    have: Who
    do: tuple[Instruction, ...]


@word
class TopOrBottom(Word):
    """Each object's owner puts it on the top or the bottom of their Main Deck."""

    top_or_bottom: Selector


@word
class DoThis(Word):
    """A reflexive trigger: the instructions become a chain item of their own."""

    do_this: tuple[Instruction, ...]
    may: bool = False
    times: Count = 1
    if_this_kills: Annotated[Reference | None, "Only if this spell's damage kills it."] = None
    cost: Annotated[tuple[Cost, ...], "What you may pay, without which it does nothing."] = ()


@word
class Delay(Word):
    """A delayed ability, which works for a time whatever happens to its source."""

    delay: abilities.Ability
    for_: Duration = Duration.THIS_TURN
    once: Annotated[bool, 'It ends after one use: "the next time".'] = False
    times: Annotated[Count | None, "It ends after so many uses."] = None
    on_next_played: Annotated[A | None, "Give it to the next such card that you play."] = None


Cost = (
    Pay
    | Exhaust
    | Kill
    | SpendBuff
    | Discard
    | Recycle
    | Banish
    | SpendXp
    | Disempower
    | Burn
    | ReturnToHand
)

Instruction = (
    ActivateConquerEffects
    | Add
    | Attach
    | Banish
    | BecomeCopy
    | Buff
    | Burn
    | Channel
    | Choose
    | ChooseOne
    | ChooseTwo
    | Counter
    | Deal
    | Delay
    | Detach
    | Discard
    | Disempower
    | DoThis
    | DoubleMight
    | Draw
    | EachPlayer
    | Either
    | Empower
    | Exhaust
    | GainPoints
    | GainXp
    | Give
    | Have
    | Heal
    | If
    | Kill
    | Look
    | MakeNewChoices
    | May
    | Move
    | NameA
    | Pay
    | PayAnyAmount
    | PayToEquip
    | Play
    | PlayToken
    | Predict
    | Ready
    | Recall
    | Recycle
    | ReplaceBattlefield
    | ReturnToHand
    | Reveal
    | RevealHand
    | RevealUntil
    | SpendBuff
    | SpendXp
    | Stun
    | SwapBack
    | SwapLocations
    | TakeControl
    | TakeTurn
    | Animate
    | BanishTop
    | TopOrBottom
    | TradeDamage
    | Win
    | one_offs.RecycleAllBut
    | one_offs.AddLegend
    | one_offs.GuessTopCard
    | one_offs.PlayBack
    | one_offs.RevealCheapest
    | one_offs.ReturnToChampionZone
    | one_offs.RevealTopRune
    | one_offs.LookAtFacedown
    | one_offs.PlayAgain
    | SwapMight
    | LoseControl
    | PutInTrash
    | ChoosePlayer
    | one_offs.KillAllBut
)


def targets_in(part: Word) -> list[Target]:
    """The targets that belong to this text itself, not to the abilities that it creates."""
    if isinstance(part, DoThis | Delay):
        return []
    own = (inside for inside in part.parts() if not isinstance(inside, abilities.Dependent))
    inner = [target for inside in own for target in targets_in(inside)]
    return [*inner, part] if isinstance(part, Target) else inner
