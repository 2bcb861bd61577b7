"""What the words of a card mean at this moment: objects, places and players.

Nothing here changes the game.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import assert_never

from judge.games.protocol import CannotTell
from judge.games.riftbound.language.selectors import (
    ControllerOf,
    Filter,
    LocationOf,
    OwnerOf,
    Target,
    Where,
    Who,
)
from judge.games.riftbound.language.terms import Kind, Person, Place, Reference, Zone, per_word
from judge.games.riftbound.model.events import E
from judge.games.riftbound.model.items import Context
from judge.games.riftbound.model.objects import Battlefield, GameObject, Location, Player
from judge.games.riftbound.model.state import Game
from judge.games.riftbound.queries import ability_targets, criteria, layers, targeting

HOME = {
    Kind.ABILITY: Zone.CHAIN,
    Kind.SPELL: Zone.CHAIN,
    Kind.LEGEND: Zone.LEGEND,
    Kind.FACEDOWN_CARD: Zone.FACEDOWN,
}


def objects(context: Context, selector: Reference | Filter) -> tuple[GameObject, ...]:
    """The objects that a selector means. For a target, those chosen that are still legal."""
    if isinstance(selector, Target):
        return targeting.still_legal(context, selector)
    if isinstance(selector, Filter):
        return tuple(candidates(context, selector))
    found = _referred_to(context, selector)
    return found if selector is Reference.PAID else tuple(filter(context.knows, found))


def _referred_to(context: Context, reference: Reference) -> tuple[GameObject, ...]:
    match reference:
        case Reference.ME:
            return (context.source,)
        case Reference.THIS_EQUIPMENT:
            return (context.printed_on,)
        case Reference.IT:
            return tuple(map(as_entered, context.it))
        case Reference.SUBJECT:
            return (context.subject,) if context.subject else ()
        case Reference.FIRST_TARGET | Reference.SECOND_TARGET:
            index = reference is Reference.SECOND_TARGET
            if slots := list(context.chosen.targets)[index:]:
                return targeting.still_legal(context, slots[0])
            return next(iter(context.inherited[index:]), ())
        case Reference.TARGETS:
            slots = list(context.chosen.targets)
            return tuple(obj for slot in slots for obj in targeting.still_legal(context, slot))
        case Reference.PAID:
            items = (context.item, context.source.played_as)
            earlier = (item.context.chosen.paid for item in items if item)
            return context.chosen.paid or next(filter(None, earlier), ())
        case Reference.REVEALED:
            return context.revealed
        case Reference.KILLED:
            return context.killed
        case Reference.BANISHED:
            return context.banished
        case Reference.SHOWN_OFF:
            return context.shown_off
        case Reference.BANISHED_WITH_THIS:
            return context.printed_on.banished_with
        case Reference.SEEN:
            return tuple(card for card in context.seen if card.present)
    assert_never(reference)


def as_entered(obj: GameObject) -> GameObject:
    """Text that plays a permanent still knows it once it has left the chain for the board."""
    entered = obj.successor if obj.zone is Zone.CHAIN else None
    return entered if entered and entered.zone is Zone.BOARD else obj


def candidates(context: Context, wanted: Filter) -> Iterator[GameObject]:
    """The objects that meet a filter, looked for where it says or where their kind lives."""
    if wanted.among:
        pool = objects(context, wanted.among)
        return (obj for obj in pool if criteria.matches(context, wanted, obj))
    found = [obj for zone in _zones_of(wanted) for obj in context.game.in_zone(zone)]
    if Kind.ABILITY in wanted.kinds:
        found += ability_targets.on_the_chain(context.game)
    return (obj for obj in found if criteria.matches(context, wanted, obj))


@per_word
def _zones_of(wanted: Filter) -> tuple[Zone, ...]:
    either = (wanted, wanted.or_) if wanted.or_ else (wanted,)
    zones = (one.in_ or HOME.get(kind, Zone.BOARD) for one in either for kind in one.kinds)
    return tuple(dict.fromkeys(zones))


def covers(context: Context, scope: Reference | Filter, obj: GameObject) -> bool:
    """Whether an object is one that some text speaks of, wherever that object is."""
    if isinstance(scope, Filter):
        return criteria.matches(context, scope, obj)
    return obj in _referred_to(context, scope)


def might_of(game: Game, obj: GameObject) -> int:
    """Might as spells and abilities see it, which is never below 0."""
    return max(layers.traits(game, obj).might, 0)


def locations(context: Context, where: Where, obj: GameObject) -> list[Location]:
    """The locations that a place means for one object."""
    game = context.game
    match where:
        case LocationOf(location_of=selector):
            return list(
                dict.fromkeys(one.location for one in objects(context, selector) if one.location)
            )
        case Place.HERE:
            return [one.location for one in objects(context, Reference.ME) if one.location]
        case Place.MY_BATTLEFIELD:
            return [one for one in locations(context, Place.HERE, obj) if one in game.battlefields]
        case Place.THERE:
            return [context.event.location] if context.event and context.event.location else []
        case Place.MOVED_TO_OR_FROM:
            ends = (context.event.origin, context.event.location) if context.event else ()
            return [end for end in ends if isinstance(end, Battlefield)]
        case Place.ORIGIN:
            origin = context.origin or (context.event.origin if context.event else None)
            return [origin] if origin else []
        case Place.DESTINATION:
            moved = context.destination
            return [moved] if moved else list(context.chosen.destinations.values())
        case Place.BASE:
            return [obj.controller.base]
        case Place.ANYWHERE:
            return [obj.controller.base, *game.battlefields]
        case Place.TO_OR_FROM_BASE:
            at_base = obj.location is obj.controller.base
            return list(game.battlefields) if at_base else [obj.controller.base]
        case _:
            return [one for one in game.battlefields if _battlefield_is(context, one, where)]


def _battlefield_is(context: Context, battlefield: Battlefield, place: Place) -> bool:
    controller, you = battlefield.controller, context.you
    if place is Place.ATTACKED_BATTLEFIELD:
        combat = context.game.combat
        return bool(combat and combat.battlefield is battlefield and combat.attacker is context.you)
    if place is Place.CONQUERED_BATTLEFIELD:
        conquers = (one for one in context.game.this_turn if one.what is E.BATTLEFIELD_CONQUERED)
        return any(one.location is battlefield and one.player is context.you for one in conquers)
    if place is Place.YOUR_BATTLEFIELD:
        return controller is not None and controller is you
    if place is Place.BATTLEFIELD_WITH_YOUR_UNITS:
        return you in context.game.players_at(battlefield)
    if place is Place.OPEN_BATTLEFIELD:
        return controller is None and not context.game.units(battlefield)
    if place is Place.OCCUPIED_ENEMY_BATTLEFIELD:
        return bool(you and controller in you.opponents and context.game.units(battlefield))
    return True


def players(context: Context, who: Who) -> tuple[Player, ...]:
    """Everybody that a word could mean, in turn order."""
    game, you, one = context.game, context.you, context.singled_out
    if who is Person.YOU:
        return (you,) if you else ()
    if one and who is one[0]:
        return one[1:]
    match who:
        case Person.YOU_OR_AN_ALLY:
            return you.team if you else ()
        case Person.EACH_OPPONENT | Person.AN_OPPONENT:
            return tuple(other for other in game.turn_order() if you and other in you.opponents)
        case Person.EACH_OTHER_PLAYER:
            return tuple(other for other in game.turn_order() if you and other is not you)
        case Person.OPPONENT:
            return _only(context, you.opponents) if you else ()
    found = _the_one(context, who)
    return (found,) if found and found in game.players else ()


def _the_one(context: Context, who: Who) -> Player | None:
    combat = context.game.combat
    match who:
        case ControllerOf(controller_of=reference):
            return next((one.controller for one in objects(context, reference)), None)
        case OwnerOf(owner_of=reference):
            return next((one.owner for one in objects(context, reference)), None)
        case Person.CHOSEN_PLAYER:
            return context.chosen_player
        case Person.TURN_PLAYER:
            return context.game.turn.player
        case Person.ATTACKER:
            return combat.attacker if combat else None
        case Person.DEFENDER:
            return combat.defender if combat else None
        case _ if context.singled_out:
            return context.singled_out[1]
        case Person.THAT_OPPONENT if context.chosen_player:
            return context.chosen_player
    return context.event.player if context.event else None


def _only(context: Context, found: tuple[Player, ...]) -> tuple[Player, ...]:
    if len(found) > 1:
        raise CannotTell(
            f"The definition of {context.printed_on} does not say which of several players it "
            'means. Write "each_opponent", "an_opponent" or "that_opponent".'
        )
    return found


def player(context: Context, who: Who) -> Player | None:
    """The one player that an instruction or an amount is about."""
    if who is Person.AN_OPPONENT and context.chosen_player and not context.singled_out:
        who = Person.CHOSEN_PLAYER
    found = _only(context, players(context, who))
    return found[0] if found else None
