"""Abilities that only one card has."""

from __future__ import annotations

from typing import Annotated

from judge.games.riftbound.language.abilities.kinds import Dependent
from judge.games.riftbound.language.selectors import A, All, Price, Scope, Where
from judge.games.riftbound.language.terms import Count, Occasion, Person, Reference, word


@word
class AddBattlefield(Dependent):
    """As this is played, a battlefield token is added if it is missing, and this enters there."""

    add_battlefield: Annotated[str, "The token's name."]


@word
class AddMore(Dependent):
    """The abilities of these objects that add resources add this as well."""

    add_more: Price
    of: Scope


@word
class AnyDamageKills(Dependent):
    """Any damage that you have marked on these units is lethal."""

    any_damage_kills: Scope


@word
class BanishInsteadOfTrash(Dependent):
    """These cards are banished if they would go to a trash, other than by dying or from a deck."""

    banish_instead_of_trash: Scope


@word
class BorrowAbilities(Dependent):
    """This has each ability of these objects whose cost exhausts its source."""

    borrow_abilities: All


@word
class ChannelLimit(Dependent):
    """Players channel only so many runes in their Channel Phase."""

    channel_limit: Count


@word
class ChannelMore(Dependent):
    """Whenever you channel runes, you also channel this many exhausted."""

    channel_more: Count


@word
class CopyAsAttached(Dependent):
    """As this is attached, its wearer becomes a copy of another unit until they part."""

    copy_as_attached: A


@word
class CopyTextOfWearer(Dependent):
    """As this is attached, its effect text gains the printed text of the unit that wears it."""

    copy_text_of_wearer: Reference


@word
class DeepenMightLoss(Dependent):
    """Your spells and abilities that give their target less Might take this much more."""

    deepen_might_loss: Count


@word
class DrawInsteadOfPoint(Dependent):
    """In so many of their first turns, players draw in place of a conquer's or a hold's point."""

    draw_instead_of_point: Count


@word
class ExtraToken(Dependent):
    """Once each turn, you may play one more copy of such a token as you play it."""

    extra_token: Scope


@word
class IgnoreTank(Dependent):
    """You ignore Tank while assigning combat damage at this place."""

    ignore_tank: Where


@word
class Interchange(Dependent):
    """This object's abilities that trigger on one of these occasions trigger on them all."""

    interchange: tuple[Occasion, ...]


@word
class LookBeforeRevealing(Dependent):
    """Before a player reveals cards from a deck, they look at its top card and may recycle it."""

    look_before_revealing: Person


@word
class MoveFromAnywhere(Dependent):
    """Units need no Ganking for a Standard Move to this place."""

    move_from_anywhere: Where


@word
class PayToPlayHere(Dependent):
    """An optional additional cost of these units, which are then played to this battlefield."""

    pay_to_play_here: Price
    of: Scope
    name: Annotated[str, "What a line calls the cost."]


@word
class PlayInstead(Dependent):
    """If you would play a unit token, you may play this one to the same location instead."""

    play_instead: Annotated[str, "The token's name."]


@word
class SuspendTemporary(Dependent):
    """Temporary does not trigger for these objects."""

    suspend_temporary: Scope


OneOff = (
    AddBattlefield
    | AddMore
    | AnyDamageKills
    | BanishInsteadOfTrash
    | BorrowAbilities
    | ChannelLimit
    | ChannelMore
    | CopyAsAttached
    | CopyTextOfWearer
    | DeepenMightLoss
    | DrawInsteadOfPoint
    | ExtraToken
    | IgnoreTank
    | Interchange
    | LookBeforeRevealing
    | MoveFromAnywhere
    | PayToPlayHere
    | PlayInstead
    | SuspendTemporary
)
