"""What the words of a card mean at this moment: objects, places and players.

Nothing here changes the game.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import assert_never

from judge.games.protocol import CannotTell
from judge.games.riftbound import (
    amounts,
    layers,
    relations,
    show_off,
    stand_ins,
    targeting,
)
from judge.games.riftbound.events import E
from judge.games.riftbound.items import Context
from judge.games.riftbound.language.card import CardType, Supertype
from judge.games.riftbound.language.selectors import (
    ControllerOf,
    Filter,
    LocationOf,
    OwnerOf,
    Target,
    Where,
    Who,
)
from judge.games.riftbound.language.terms import (
    KeywordName,
    Kind,
    Person,
    Place,
    Reference,
    Side,
    Status,
    Zone,
)
from judge.games.riftbound.objects import Battlefield, GameObject, Location, Player, Role
from judge.games.riftbound.state import Game
from judge.games.riftbound.switches import Switch

HOME = {
    Kind.ABILITY: Zone.CHAIN,
    Kind.SPELL: Zone.CHAIN,
    Kind.LEGEND: Zone.LEGEND,
    Kind.FACEDOWN_CARD: Zone.FACEDOWN,
}
TYPES = {kind: card_type for kind in Kind for card_type in CardType if kind.name == card_type.name}
MAIN_DECK = (CardType.UNIT, CardType.GEAR, CardType.SPELL, CardType.OTHER)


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
            return show_off.shown_for(context)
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
        return (obj for obj in pool if matches(context, wanted, obj))
    either = (wanted, wanted.or_) if wanted.or_ else (wanted,)
    zones = dict.fromkeys(
        one.in_ or HOME.get(kind, Zone.BOARD) for one in either for kind in one.kinds
    )
    found = (obj for zone in zones for obj in context.game.in_zone(zone))
    if Kind.ABILITY in wanted.kinds:
        found = (obj for obj in (*found, *stand_ins.on_the_chain(context.game)))
    return (obj for obj in found if matches(context, wanted, obj))


def covers(context: Context, scope: Reference | Filter, obj: GameObject) -> bool:
    """Whether an object is one that some text speaks of, wherever that object is."""
    if isinstance(scope, Filter):
        return matches(context, scope, obj)
    return obj in _referred_to(context, scope)


def matches(context: Context, wanted: Filter, obj: GameObject) -> bool:
    game, card = context.game, obj.card
    return bool(wanted.or_ and matches(context, wanted.or_, obj)) or (
        any(_is_kind(obj, kind) for kind in wanted.kinds)
        and wanted.in_ in (None, obj.zone)
        and (not wanted.side or game.controller_of(obj) in _side(context, wanted.side))
        and (not wanted.owned_by or obj.owner is player(context, wanted.owned_by))
        and (not wanted.other_than or not covers(context, wanted.other_than, obj))
        and (not wanted.at or obj.location in locations(context, wanted.at, obj))
        and (not wanted.not_at or _is_away(obj, locations(context, wanted.not_at, obj)))
        and all(has_status(game, obj, status) for status in wanted.is_)
        and (not wanted.domain or wanted.domain in card.domains)
        and wanted.named in (None, card.name)
        and (not wanted.tag or any(tag in layers.tags(game, obj) for tag in wanted.tag))
        and (not wanted.without_tag or wanted.without_tag not in layers.tags(game, obj))
        and not (wanted.without_keyword and _has_keyword(game, obj, wanted.without_keyword))
        and (not wanted.keyword or _has_keyword(game, obj, wanted.keyword))
        and (
            wanted.min_might is None
            or amounts.is_at_least(context, might_of(game, obj), wanted.min_might)
        )
        and (
            wanted.min_energy is None
            or amounts.is_at_least(context, card.energy or 0, wanted.min_energy)
        )
        and relations.hold(context, wanted, obj)
        and (
            wanted.max_might is None
            or amounts.is_at_most(context, might_of(game, obj), wanted.max_might)
        )
        and (wanted.max_energy is None or _has_a_cost(game, obj))
        and (
            wanted.max_energy is None
            or amounts.is_at_most(context, card.energy or 0, wanted.max_energy)
        )
        and (
            wanted.min_power is None
            or amounts.is_at_least(context, card.power or 0, wanted.min_power)
        )
        and (
            wanted.max_power is None
            or amounts.is_at_most(context, card.power or 0, wanted.max_power)
        )
    )


def _has_keyword(game: Game, obj: GameObject, name: KeywordName) -> bool:
    return layers.keyword(game, obj, name) > 0


def _is_kind(obj: GameObject, kind: Kind) -> bool:
    if obj.zone is Zone.FACEDOWN or kind is Kind.FACEDOWN_CARD:
        return obj.zone is Zone.FACEDOWN and kind is Kind.FACEDOWN_CARD
    if kind is Kind.ABILITY:
        return obj.card is stand_ins.ABILITY
    if kind is Kind.CARD:
        return obj.card.type in MAIN_DECK and not obj.card.is_token
    return obj.is_a(TYPES[kind])


def _side(context: Context, side: Side) -> list[Player]:
    person = {Side.FRIENDLY: Person.YOU, Side.ENEMY: Person.OPPONENT}.get(side, Person.THAT_PLAYER)
    found = player(context, person)
    return [found] if found else []


def _has_a_cost(game: Game, obj: GameObject) -> bool:
    is_costless = obj.card.is_token and obj.card.energy is None
    return not is_costless or game.follows(Switch.TOKENS_COST_ZERO)


def _is_away(obj: GameObject, places: list[Location]) -> bool:
    return bool(places) and obj.location not in places


def might_of(game: Game, obj: GameObject) -> int:
    """Might as spells and abilities see it, which is never below 0."""
    return max(layers.traits(game, obj).might, 0)


def has_status(game: Game, obj: GameObject, status: Status) -> bool:
    match status:
        case Status.READY:
            return not obj.exhausted
        case Status.EXHAUSTED:
            return obj.exhausted
        case Status.BUFFED:
            return obj.buffs > 0
        case Status.DAMAGED:
            return obj.damage > 0
        case Status.STUNNED:
            return obj.stunned
        case Status.EMPOWERED:
            return obj.empowered > 0
        case Status.MIGHTY:
            return might_of(game, obj) >= layers.MIGHTY
        case Status.ALONE:
            if obj.last_known:
                return obj.last_known.alone
            return game.units(obj.location, obj.controller) == [obj]
        case Status.IN_SHOWDOWN:
            return bool(game.showdown and obj.location is game.showdown.battlefield)
        case Status.MOVED_THIS_TURN:
            events = game.events[game.turn.first_event :]
            return any(event.what is E.UNIT_MOVED and obj in event.objects for event in events)
        case Status.EQUIPPED:
            return bool(game.attachments(obj))
        case Status.ATTACHED:
            return obj.attached_to is not None
        case Status.DETACHED:
            return obj.attached_to is None
        case Status.ATTACHED_THIS_TURN:
            return obj.attached_to is not None and obj in game.turn.attached
        case Status.ONE_ON_ONE:
            here = game.units(obj.location)
            return obj in here and len(here) == len({unit.controller for unit in here}) == 2
        case Status.TOKEN:
            return obj.card.is_token
        case Status.NON_TOKEN:
            return not obj.card.is_token
        case Status.NON_UNIT:
            return not _is_kind(obj, Kind.UNIT)
        case Status.IN_COMBAT:
            return bool(obj.role and game.combat and obj.location is game.combat.battlefield)
        case Status.ATTACKING:
            return obj.role is Role.ATTACKER
        case Status.DEFENDING:
            return obj.role is Role.DEFENDER
        case Status.CHAMPION:
            return obj.card.supertype is Supertype.CHAMPION
        case Status.CHOSEN_CHAMPION:
            return _is_chosen_champion(game, obj)
    assert_never(status)


def _is_chosen_champion(game: Game, obj: GameObject) -> bool:
    if obj.card.supertype is not Supertype.CHAMPION:
        return False
    if obj.owner.chosen_champion:
        return obj.card.name == obj.owner.chosen_champion
    legends = game.permanents(CardType.LEGEND, obj.owner)
    if any(set(legend.card.tags).isdisjoint(obj.card.tags) for legend in legends):
        return False
    raise CannotTell(f'{obj} may be {obj.owner}\'s Chosen Champion. If so, give it "chosen: true".')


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
    controller, occupied = battlefield.controller, bool(context.game.units(battlefield))
    if place is Place.ATTACKED_BATTLEFIELD:
        combat = context.game.combat
        return bool(combat and combat.battlefield is battlefield and combat.attacker is context.you)
    if place is Place.CONQUERED_BATTLEFIELD:
        events = context.game.events[context.game.turn.first_event :]
        conquers = (event for event in events if event.what is E.BATTLEFIELD_CONQUERED)
        return any(one.location is battlefield and one.player is context.you for one in conquers)
    return {
        Place.BATTLEFIELD: True,
        Place.YOUR_BATTLEFIELD: controller is not None and controller is context.you,
        Place.BATTLEFIELD_WITH_YOUR_UNITS: context.you in context.game.players_at(battlefield),
        Place.OPEN_BATTLEFIELD: controller is None and not occupied,
        Place.OCCUPIED_ENEMY_BATTLEFIELD: controller not in (None, context.you) and occupied,
    }[place]


def player(context: Context, who: Who) -> Player | None:
    match who:
        case ControllerOf(controller_of=reference):
            return next((one.controller for one in objects(context, reference)), None)
        case OwnerOf(owner_of=reference):
            return next((one.owner for one in objects(context, reference)), None)
        case Person.YOU:
            return context.you
        case Person.OPPONENT:
            return context.you and context.game.opponent(context.you)
        case Person.CHOSEN_PLAYER:
            return context.chosen.player
        case Person.THAT_PLAYER:
            return context.event.player if context.event else None
        case Person.TURN_PLAYER:
            return context.game.turn.player
    assert_never(who)
