"""Whether an object meets a description."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, assert_never

from judge.games.protocol import CannotTell
from judge.games.riftbound.language.card import CardType, Supertype
from judge.games.riftbound.language.selectors import Amount, Filter, Where
from judge.games.riftbound.language.terms import Kind, Person, Side, Status, Zone, per_word
from judge.games.riftbound.model.events import E
from judge.games.riftbound.model.items import Context
from judge.games.riftbound.model.objects import FACEDOWN, GameObject, Role
from judge.games.riftbound.model.state import Game
from judge.games.riftbound.model.switches import Switch
from judge.games.riftbound.queries import ability_targets, amounts, layers, referents, relations

# Takes the context, the value of one of a filter's keys, and the object.
Test = Callable[[Context, Any, GameObject], object]

TYPES = {kind: card_type for kind in Kind for card_type in CardType if kind.name == card_type.name}
PILES = (Zone.HAND, Zone.DECK, Zone.RUNE_DECK, Zone.TRASH, Zone.BANISHMENT, Zone.CHAMPION)
MAIN_DECK = (CardType.UNIT, CardType.GEAR, CardType.SPELL, CardType.OTHER)


def matches(context: Context, wanted: Filter, obj: GameObject) -> bool:
    if wanted.or_ and matches(context, wanted.or_, obj):
        return True
    for test, value in _tests_of(wanted):  # noqa: SIM110, as a generator takes twice as long
        if not test(context, value, obj):
            return False
    return True


@per_word
def _tests_of(wanted: Filter) -> list[tuple[Test, object]]:
    """A filter has some forty keys, and uses two or three."""
    given = ((test, getattr(wanted, key)) for key, test in (TESTS | relations.TESTS).items())
    used = [(test, it) for test, it in given if it is not None and it is not False and it != ()]
    return [(_is_any_kind, wanted.kinds), *used]


def _is_any_kind(_: Context, kinds: tuple[Kind, ...], obj: GameObject) -> bool:
    if len(kinds) == 1:
        return _is_kind(obj, kinds[0])
    return any(_is_kind(obj, kind) for kind in kinds)


def _is_away(context: Context, where: Where, obj: GameObject) -> bool:
    places = referents.locations(context, where, obj)
    return bool(places) and obj.location not in places


def _at_least(measure: Callable[[Game, GameObject], int]) -> Test:
    return lambda c, least, obj: amounts.is_between(c, measure(c.game, obj), least, None)


def _at_most(measure: Callable[[Game, GameObject], int]) -> Test:
    return lambda c, most, obj: amounts.is_between(c, measure(c.game, obj), None, most)


def _costs_at_most(context: Context, most: Amount, obj: GameObject) -> bool:
    energy = obj.card.energy or 0
    return _has_a_cost(context.game, obj) and amounts.is_between(context, energy, None, most)


def _is_kind(obj: GameObject, kind: Kind) -> bool:
    if obj.zone is FACEDOWN:
        return kind is Kind.FACEDOWN_CARD
    if kind in TYPES:
        return obj.is_a(TYPES[kind])
    if kind is Kind.ABILITY:
        return obj.card is ability_targets.ABILITY
    return kind is Kind.CARD and obj.card.type in MAIN_DECK and not obj.card.is_token


def _is_on(context: Context, side: Side, obj: GameObject) -> bool:
    controller, you = context.game.controller_of(obj), context.you
    if side is Side.THEIRS:
        you = referents.player(context, Person.THAT_PLAYER)
    if you is None or controller is None:
        return False
    if side is Side.ENEMY:
        return controller in you.opponents
    if side is Side.NOT_YOURS:
        return controller is not you
    # A teammate's hand and piles hold no objects that are friendly.
    return controller is you or (
        controller is you.ally and side is not Side.YOURS and obj.zone not in PILES
    )


def _has_a_cost(game: Game, obj: GameObject) -> bool:
    is_costless = obj.card.is_token and obj.card.energy is None
    return not is_costless or game.follows(Switch.TOKENS_COST_ZERO)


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
            return referents.might_of(game, obj) >= layers.MIGHTY
        case Status.ALONE:
            if obj.last_known:
                return obj.last_known.alone
            return game.units(obj.location, obj.controller) == [obj]
        case Status.IN_SHOWDOWN:
            return bool(game.showdown and obj.location is game.showdown.battlefield)
        case Status.MOVED_THIS_TURN:
            return any(one.what is E.UNIT_MOVED and obj in one.objects for one in game.this_turn)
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


TESTS: dict[str, Test] = {
    "in_": lambda _, zone, obj: obj.zone is zone,
    "side": _is_on,
    "controlled_by": lambda c, who, obj: c.game.controller_of(obj) in referents.players(c, who),
    "owned_by": lambda c, who, obj: obj.owner in referents.players(c, who),
    "other_than": lambda c, reference, obj: not referents.covers(c, reference, obj),
    "at": lambda c, where, obj: obj.location in referents.locations(c, where, obj),
    "not_at": _is_away,
    "is_": lambda c, statuses, obj: all(has_status(c.game, obj, one) for one in statuses),
    "domain": lambda _, domain, obj: domain in obj.card.domains,
    "named": lambda _, name, obj: obj.card.name == name,
    "tag": lambda c, tags, obj: not set(tags).isdisjoint(layers.tags(c.game, obj)),
    "without_tag": lambda c, tag, obj: tag not in layers.tags(c.game, obj),
    "keyword": lambda c, name, obj: layers.keyword(c.game, obj, name) > 0,
    "without_keyword": lambda c, name, obj: layers.keyword(c.game, obj, name) <= 0,
    "min_might": _at_least(lambda game, obj: referents.might_of(game, obj)),
    "max_might": _at_most(lambda game, obj: referents.might_of(game, obj)),
    "min_energy": _at_least(lambda _, obj: obj.card.energy or 0),
    "max_energy": _costs_at_most,
    "min_power": _at_least(lambda _, obj: obj.card.power or 0),
    "max_power": _at_most(lambda _, obj: obj.card.power or 0),
}
