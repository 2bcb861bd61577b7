"""The kinds of ability that a card can have."""

from __future__ import annotations

from enum import StrEnum, auto
from typing import Annotated

from judge.games.riftbound.language import instructions
from judge.games.riftbound.language.keywords import Keyword
from judge.games.riftbound.language.selectors import (
    A,
    All,
    Amount,
    Choice,
    Condition,
    Price,
    Scope,
    Where,
    Who,
)
from judge.games.riftbound.language.terms import (
    Count,
    KeywordName,
    Occasion,
    Person,
    Reference,
    Word,
    Zone,
    word,
)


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


@word
class MaxEmpowered(Dependent):
    """This can be Empowered up to so many times."""

    max_empowered: Count


class OwnCost(StrEnum):
    ITS_COST = auto()


@word
class Flow(Dependent):
    """A spell may be played from its owner's trash for this price, and is then banished."""

    flow: Price | OwnCost
    of: Scope = Reference.ME


@word
class PlayFromTrash(Dependent):
    """These cards may be played from their owner's trash as they would be from a hand."""

    play_from_trash: Scope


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


@word
class Grant(Dependent):
    """Units have Might or keywords for as long as this applies."""

    grant: Scope
    might: Amount = 0
    minimum: int | None = None
    might_per_buff: int = 0
    unless_already: Annotated[bool, "A keyword that the object has anyway is not added."] = False
    keywords: tuple[Keyword, ...] = ()
    value: Annotated[Amount | None, "The number of each keyword, as an amount."] = None
    tags: tuple[str, ...] = ()
    text: Annotated[tuple[Activated, ...], "Activated abilities that they have."] = ()


@word
class EnterReady(Dependent):
    enter_ready: Scope
    at: Annotated[Where | None, "Where it must be played to."] = None
    may: bool = False
    then: Annotated[tuple[instructions.Instruction, ...], "What follows if it does."] = ()


@word
class PlayWith(Dependent):
    """Cards that are not yet on the board have a keyword that matters as they are played."""

    play_with: KeywordName
    of: Scope = Reference.ME


@word
class EnterExhausted(Dependent):
    enter_exhausted: Scope


@word
class PlayTo(Dependent):
    """Further locations that a unit may be played to."""

    play_to: Where
    ambush: Annotated[bool, "It has Reaction while being played there."] = False
    of: Scope = Reference.ME
    from_facedown: Annotated[bool, "It overrides where a hidden card must go."] = False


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


@word
class ShowOff(Dependent):
    """As this is played, you may reveal such a card from hand or pick such a friendly object."""

    show_off: A

    @property
    def name(self) -> str:
        return "show off"


@word
class Repeat(Dependent):
    """An optional additional cost for which a spell's instructions are followed once more."""

    repeat: Annotated[tuple[instructions.Cost, ...], "The cost."]
    of: Scope = Reference.ME


@word
class RepeatForItsCost(Dependent):
    """These spells have Repeat, for their own printed cost."""

    repeat_for_its_cost: Scope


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
class CostIncrease(Dependent):
    """Cards cost more to play."""

    cost_increase: Price
    of: Scope
    with_reaction: Annotated[bool, "Only those that have Reaction as they are played."] = False


@word
class AbilityDiscount(Dependent):
    """The activated abilities of these objects cost less."""

    ability_discount: Price
    or_: Annotated[Price | None, "What their controller may take off in its place."] = None
    of: Scope
    only_empower: bool = False
    first_each_turn: bool = False


@word
class IgnoreDeflect(Dependent):
    """No Deflect is paid for `me`, or for whatever has a target that fits a description."""

    ignore_deflect: Scope


@word
class PayToPlayHere(Dependent):
    """An optional additional cost of these units, which are then played to this battlefield."""

    pay_to_play_here: Price
    of: Scope
    name: Annotated[str, "What a line calls the cost."]


@word
class BonusDamage(Dependent):
    """Spells and abilities deal more damage."""

    bonus_damage: Count
    player: Annotated[Person | None, "Only this player's."] = None
    by: Annotated[Scope | None, "Only those from this source."] = None
    affecting: Annotated[Scope | None, "Only those that damage one of these units."] = None
    to: Annotated[Scope | None, "Only to these units."] = None


@word
class PreventDamage(Dependent):
    """Prevent all damage that spells and abilities would deal to these units."""

    prevent_damage: Scope
    player: Annotated[Person | None, "Only this player's."] = None
    any_source: Annotated[bool, "Damage from combat and from units is prevented too."] = False


@word
class CannotMove(Dependent):
    cannot_move: Scope
    by: Annotated[Person | None, "Only this player is stopped from moving it."] = None
    by_effects_of: Annotated[Person | None, "Only this player's spells and abilities are."] = None
    to: Where


@word
class MoveFromAnywhere(Dependent):
    """Units need no Ganking for a Standard Move to this place."""

    move_from_anywhere: Where


@word
class AlternativeCost(Dependent):
    """This may be played for a price in place of its cost."""

    alternative_cost: Price
    from_trash: Annotated[bool, "It may be played from the trash so, and only from there."] = False


@word
class AnyDamageKills(Dependent):
    """Any damage that you have marked on these units is lethal."""

    any_damage_kills: Scope


@word
class DoubleDamage(Dependent):
    double_damage: Scope


@word
class ExtraToken(Dependent):
    """Once each turn, you may play one more copy of such a token as you play it."""

    extra_token: Scope


@word
class SuspendTemporary(Dependent):
    """Temporary does not trigger for these objects."""

    suspend_temporary: Scope


@word
class NameTag(Dependent):
    """As this is played, its player names one of these tags, or any tag if none is listed."""

    name_tag: tuple[str, ...]
    gain_it: bool = False


@word
class AddBattlefield(Dependent):
    """As this is played, a battlefield token is added if it is missing, and this enters there."""

    add_battlefield: Annotated[str, "The token's name."]


@word
class CannotPlay(Dependent):
    """A player cannot play cards."""

    cannot_play: Who
    of: Annotated[Scope | None, "Only these."] = None


@word
class CannotBeCountered(Dependent):
    """This spell, or each spell and ability of a player, cannot be countered."""

    cannot_be_countered: Reference | Person


@word
class IgnoreTank(Dependent):
    """You ignore Tank while assigning combat damage at this place."""

    ignore_tank: Where


@word
class SkipDrawPhase(Dependent):
    skip_draw_phase: Person


@word
class ChannelLimit(Dependent):
    """Players channel only so many runes in their Channel Phase."""

    channel_limit: Count


@word
class BanishInsteadOfTrash(Dependent):
    """These cards are banished if they would go to a trash, other than by dying or from a deck."""

    banish_instead_of_trash: Scope


@word
class DrawInsteadOfPoint(Dependent):
    """In so many of their first turns, players draw in place of a conquer's or a hold's point."""

    draw_instead_of_point: Count


@word
class DeepenMightLoss(Dependent):
    """Your spells and abilities that give their target less Might take this much more."""

    deepen_might_loss: Count


@word
class CannotTakeDamage(Dependent):
    cannot_take_damage: Scope


@word
class CannotReady(Dependent):
    """Spells and abilities cannot ready these objects."""

    cannot_ready: Scope


@word
class CannotReveal(Dependent):
    """These facedown cards cannot be turned over, and so cannot be played."""

    cannot_reveal: Scope


@word
class PlayOnlyTo(Dependent):
    play_only_to: Where
    of: Scope


@word
class HideFor(Dependent):
    """You may hide a card for this price instead of the usual one."""

    hide_for: Price


@word
class ExtraFacedown(Dependent):
    """This many more cards may be hidden here."""

    extra_facedown: Count


@word
class PreventNext(Dependent):
    """Prevent the next so much damage to a unit, from any source. It is always delayed."""

    prevent_next: Count
    to: Reference


@word
class CopyAsAttached(Dependent):
    """As this is attached, its wearer becomes a copy of another unit until they part."""

    copy_as_attached: A


@word
class AnyNumberOfBuffs(Dependent):
    any_number_of_buffs: Scope


@word
class TriggerAgain(Dependent):
    """Your abilities that trigger on this occasion trigger one more time."""

    trigger_again: Occasion
    at: Annotated[Where | None, "Only for what happens there."] = None
    of: Annotated[Scope | None, "Only the abilities of these objects."] = None


@word
class BorrowAbilities(Dependent):
    """This has each ability of these objects whose cost exhausts its source."""

    borrow_abilities: All


@word
class ChannelMore(Dependent):
    """Whenever you channel runes, you also channel this many exhausted."""

    channel_more: Count


@word
class MoveCost(Dependent):
    """An applied cost: what a player must pay each time that they move units to a place."""

    move_cost: Price
    per_further_unit: Annotated[bool, "It is owed for each unit after the first."] = False
    player: Person
    to: Where


@word
class MayPlay(Dependent):
    """You may play these banished cards as you would from your hand."""

    may_play: Reference


@word
class SkipAwaken(Dependent):
    """These objects are not readied in the Awaken Phase."""

    skip_awaken: Scope


@word
class PlayInstead(Dependent):
    """If you would play a unit token, you may play this one to the same location instead."""

    play_instead: Annotated[str, "The token's name."]


@word
class VictoryScore(Dependent):
    """The points needed to win go up by this many."""

    victory_score: int


@word
class CopyTextOfWearer(Dependent):
    """As this is attached, its effect text gains the printed text of the unit that wears it."""

    copy_text_of_wearer: Reference


@word
class Interchange(Dependent):
    """This object's abilities that trigger on one of these occasions trigger on them all."""

    interchange: tuple[Occasion, ...]


@word
class LookBeforeRevealing(Dependent):
    """Before a player reveals cards from a deck, they look at its top card and may recycle it."""

    look_before_revealing: Person


@word
class CannotGainPoints(Dependent):
    cannot_gain_points: Person
    except_burn_out: bool = False


@word
class CannotScore(Dependent):
    """Players neither conquer nor hold at a place until they have begun so many turns."""

    cannot_score: Where
    before_turn: Count


@word
class CannotPlayTo(Dependent):
    cannot_play_to: Where
    of: Scope


@word
class PlayIgnoring(Dependent):
    """You may play such a card without some of its cost, whenever you could play it anyway."""

    play_ignoring: instructions.Ignoring
    of: Scope


@word
class AddMore(Dependent):
    """The abilities of these objects that add resources add this as well."""

    add_more: Price
    of: Scope


@word
class CannotBeChosen(Dependent):
    """Enemy spells and abilities cannot target these objects."""

    cannot_be_chosen: Scope


@word
class NoCombatDamage(Dependent):
    no_combat_damage: Scope


Ability = (
    Keyword
    | Spell
    | Triggered
    | Activated
    | Equip
    | Replacement
    | AsSeen
    | Grant
    | EnterReady
    | EnterExhausted
    | PlayTo
    | PlayInstead
    | SkipAwaken
    | MayPlay
    | PlayWith
    | MoveCost
    | ChannelMore
    | AdditionalCost
    | ShowOff
    | Discount
    | BonusDamage
    | PreventDamage
    | CannotMove
    | CannotPlay
    | CannotTakeDamage
    | CannotReady
    | CannotReveal
    | PlayOnlyTo
    | HideFor
    | ExtraFacedown
    | AnyNumberOfBuffs
    | TriggerAgain
    | BorrowAbilities
    | VictoryScore
    | EmpowerCost
    | MaxEmpowered
    | Flow
    | PlayFromTrash
    | MoveFromAnywhere
    | AddBattlefield
    | CannotBeCountered
    | IgnoreTank
    | SkipDrawPhase
    | ChannelLimit
    | BanishInsteadOfTrash
    | DrawInsteadOfPoint
    | DeepenMightLoss
    | Repeat
    | RepeatForItsCost
    | CostIncrease
    | AbilityDiscount
    | IgnoreDeflect
    | PayToPlayHere
    | AlternativeCost
    | AnyDamageKills
    | NameTag
    | CopyTextOfWearer
    | Interchange
    | LookBeforeRevealing
    | CannotGainPoints
    | CannotScore
    | CannotPlayTo
    | PlayIgnoring
    | AddMore
    | CannotBeChosen
    | NoCombatDamage
    | DoubleDamage
    | ExtraToken
    | SuspendTemporary
    | PreventNext
    | CopyAsAttached
)
