"""The process of play, up to the point where everything is chosen and nothing yet paid."""

from __future__ import annotations

from collections.abc import Container, Sequence
from copy import copy
from dataclasses import replace

from judge.games.protocol import Illegal, Reason
from judge.games.records import mutable
from judge.games.riftbound.actions import zones
from judge.games.riftbound.chain import choosing
from judge.games.riftbound.costs import additional, cost_changes, discounts, paying, runes
from judge.games.riftbound.decisions import naming
from judge.games.riftbound.keywords import ambush, flow, show_off
from judge.games.riftbound.language.abilities.kinds import Activated, Spell, Triggered
from judge.games.riftbound.language.abilities.on_costs import AdditionalCost, PlayIgnoring
from judge.games.riftbound.language.abilities.passives import PlayTo
from judge.games.riftbound.language.abilities.restrictions import CannotPlay
from judge.games.riftbound.language.card import CardType, targets_a_player
from judge.games.riftbound.language.instructions import Cost, Instruction
from judge.games.riftbound.language.instructions.on_the_chain import Ignoring, Play
from judge.games.riftbound.language.instructions.on_units import Kill
from judge.games.riftbound.language.selectors import Scope
from judge.games.riftbound.language.terms import KeywordName, Occasion, Reference, Zone, name_of
from judge.games.riftbound.model.events import E
from judge.games.riftbound.model.items import ChainItem, Choices, Context, Declared, Origin, Terms
from judge.games.riftbound.model.objects import Battlefield, GameObject, Location, Player
from judge.games.riftbound.model.resources import Resources
from judge.games.riftbound.model.state import Game
from judge.games.riftbound.model.switches import Switch
from judge.games.riftbound.queries import (
    abilities,
    arrivals,
    layers,
    prohibitions,
    referents,
    targeting,
)
from judge.names import fold, series

# What `with` may say for a card's only optional cost, whatever the card calls it.
ANY_COST = fold("additional cost")


@mutable
class Plan:
    choices: Choices
    outlay: paying.Outlay


def forbidder(game: Game, player: Player, card: GameObject) -> GameObject | None:
    """The source of an effect that stops a player from playing a card."""
    for ban in abilities.bearing_on(Context(game, player, player, card, card), CannotPlay):
        is_covered = not ban.text.of or _would_fit(ban.context, ban.text.of, card)
        if is_covered and player in referents.players(ban.context, ban.text.cannot_play):
            return ban.context.source
    return None


def best_terms(context: Context, declared: Declared) -> Terms:
    """A permission to play a card for less is used unless the line asks for the usual cost."""
    for permit in abilities.active(context.game, PlayIgnoring):
        is_wanted = fold(flow.PLAIN) not in (declared.options or ())
        if is_wanted and referents.covers(permit.context, permit.text.of, context.source):
            return Terms(ignoring=permit.text.play_ignoring, permit=permit)
    return Terms()


def _would_fit(context: Context, scope: Scope, card: GameObject) -> bool:
    """A facedown card is judged as it would be once turned over."""
    if card.zone is not Zone.FACEDOWN or scope is Reference.ME:
        return referents.covers(context, scope, card)
    face_up = copy(card)
    face_up.zone = Zone.CHAIN
    return referents.covers(context, scope, face_up)


def item_for(
    game: Game, card: GameObject, player: Player, terms: Terms, declared: Declared
) -> ChainItem:
    """The pending item that playing a card from where it now is would make."""
    context = Context(game, player, player, card, card)
    if card.zone is Zone.FACEDOWN and isinstance(card.location, Battlefield):
        context.hidden_at = card.location
        terms = replace(terms, ignoring=Ignoring.COST, locations=(card.location,))
    spells = (text for text in card.card.abilities or () if isinstance(text, Spell))
    instructions = tuple(instruction for text in spells for instruction in text.spell)
    return ChainItem(Origin.CARD, context, None, instructions, declared, terms, came_from=card.zone)


def begin(game: Game, item: ChainItem, rule: str = "play.to-chain") -> GameObject:
    """Put the card on the chain as a pending item."""
    card = item.source
    if card.zone is not Zone.CHAIN:
        zones.note(game, [card])
        card = zones.put(game, card, Zone.CHAIN, item.controller)
    card.played_as = item
    item.context.source = item.context.printed_on = card
    game.add_to_chain(item)
    how = " from facedown" if item.came_from is Zone.FACEDOWN else ""
    game.log(E.PLAY_BEGAN, rule, f"{item.controller} plays {card}{how}.", card)
    return card


async def plan_from_its_zone(item: ChainItem) -> None:
    """Plan a card that has not left its zone, as it will be planned on the chain."""
    with zones.supposing_on_chain(item.context.game, item):
        await plan(item)


async def plan(item: ChainItem) -> Plan:
    """Make the item's choices and work out its payment, changing nothing."""
    context = item.context.but(choices=Choices())
    choices, declared = context.chosen, item.declared
    if item.origin is Origin.CARD:
        choices.additional_costs = await _additional_costs(context, declared)
        choices.additional_savings = await discounts.on_additional_costs(context)
        choices.shown_off = await show_off.choose(context, declared)
    if Reference.PAID in context.printed_on.card.references:
        declared = await paying.choose_early(context, _costs(item, context), declared)
    if item.is_permanent:
        if declared.player and not _play_effect_chooses(item, declared.player):
            text = f"{declared.player} is not a legal target for {item}."
            raise Illegal(Reason.TARGET, "targeting.valid", text)
        choices.location = await _location(item, context)
        choices.discounts = await discounts.choose(context, lambda: total_cost(item, context))
    else:
        await choosing.Chooser(context, declared, lambda: _give_up_early(item, context)).choose(
            item.instructions
        )
    bill = await cost_changes.for_ability(item, context, total_cost(item, context))
    if item.origin is Origin.CARD:
        bill = await discounts.with_alternatives(context, bill)
    outlay = await paying.plan(context, _costs(item, context), bill, declared)
    _check_location_is_kept(context, outlay)
    if item.is_permanent:
        _check_ambush(item, context, outlay.used_by(Kill))
    return Plan(choices, outlay)


def _play_effect_chooses(item: ChainItem, player: str) -> bool:
    """Whether a line that plays a permanent may name this player, for its play effect."""
    triggers = abilities.written_on(item.context.game, item.source, Triggered)
    steps = (step for one in triggers if Occasion.PLAY in one.text.when for step in one.text.do)
    choosing_one = filter(targets_a_player, steps)
    legal = (one for step in choosing_one for one in targeting.players_for(item.context, step))
    return any(one.name == player for one in legal)


def _give_up_early(item: ChainItem, context: Context) -> None:
    """Where no further target could make a play affordable, there is no need to try them all."""
    player = context.controller
    if player.pays_anything or item.declared.sources or item.declared.targets is not None:
        return
    if item.origin is Origin.ACTIVATED or paying.has_no_line(context, item.declared):
        return
    bill = least = total_cost(item, context)
    if cost_changes.can_fall_with_targets(context):
        least = discounts.at_best(context, total_cost(item, context, with_deflect=False))
    if not runes.can_afford(context.game, player, least, item=item):
        runes.plan(context.game, player, bill, item=item)


async def _additional_costs(context: Context, declared: Declared) -> tuple[AdditionalCost, ...]:
    offered = additional.offered(context)
    optional = [cost for cost in offered if cost.may]
    if declared.options is None:
        taken = [
            cost
            for cost in optional
            if cost.name in declared.passed_on or await _wants(context, cost)
        ]
        unknown = [name for name in declared.passed_on if all(name != c.name for c in optional)]
    elif not declared.options and not declared.sources:
        taken, unknown = [], []
    else:
        taken = [cost for cost in optional if _is_declared(context, cost, declared, optional)]
        known = {fold(name) for word in context.source.card.words() if (name := name_of(word))}
        known |= {ANY_COST, *(fold(cost.name or "") for cost in optional)} if optional else set()
        known |= costs_passed_on(context.item.instructions if context.item else ())
        known |= flow.KEYS if context.item and context.item.came_from is Zone.TRASH else set()
        known |= {fold(flow.ALTERNATIVE)} if context.item and context.item.terms.price else set()
        known |= {fold(flow.PLAIN), ambush.NAME}
        unknown = [option for option in declared.options if option not in known]
    if unknown:
        text = f"{context.source} has no optional cost or mode called {series(unknown)}."
        raise Illegal(Reason.CHOICE, "cost.optional", text)
    return tuple(cost for cost in offered if not cost.may or cost in taken)


def costs_passed_on(instructions: Sequence[Instruction]) -> frozenset[str]:
    """The optional costs that a line may name on behalf of a card that its effect plays."""
    plays = any(isinstance(word, Play) for one in instructions for word in one.walk())
    return additional.COST_NAMES if plays else frozenset()


async def _wants(context: Context, cost: AdditionalCost) -> bool:
    return await naming.may(
        context,
        f"Does {context.controller} pay the optional cost ({cost.name}) of {context.source}?",
        "cost.optional",
        leads_to=paying.first_options(context, cost.additional_cost),
        called=cost.name,
    )


def _is_declared(
    context: Context, cost: AdditionalCost, declared: Declared, optional: list[AdditionalCost]
) -> bool:
    """A line takes an optional cost by naming it, or by naming the object that pays it."""
    options = declared.options or ()
    if fold(cost.name or "") in options or (ANY_COST in options and len(optional) == 1):
        return True
    # A cost that comes from another card goes by that card, which pays its first part.
    parts = cost.additional_cost if cost.of is Reference.ME else cost.additional_cost[:1]
    return any((obj,) in declared.sources for obj in paying.first_options(context, parts))


def _check_ambush(item: ChainItem, context: Context, killed: list[GameObject]) -> None:
    """Ambush needs a unit to be there still when the costs have been paid."""
    if item.needs_ambush:
        ambush.check_timing(context, killed)
    if killed and (location := context.chosen.location) not in valid_locations(
        item, context, killed
    ):
        text = f"Paying for {context.source} would leave no unit at {location} to Ambush to."
        raise Illegal(Reason.PLACE, "keyword.ambush", text)


def valid_locations(
    item: ChainItem, context: Context, leaving: Container[GameObject] = ()
) -> list[Location]:
    game, player, card = context.game, context.controller, context.source
    if layers.keyword(game, card, KeywordName.DEPLOY):
        required = [one for one in item.terms.locations or () if isinstance(one, Battlefield)]
        return [*(required or game.battlefields)]
    if paid_for := cost_changes.places_paid_for(context):
        # Two requirements must both be met if they can be. If not, its player picks one.
        told = item.terms.locations or ()
        return [one for one in paid_for if one in told] or list(dict.fromkeys([*paid_for, *told]))
    if item.terms.locations is not None and (card.card.type is CardType.UNIT or context.hidden_at):
        return list(dict.fromkeys([*item.terms.locations, *_freed_from_hiding(context)]))
    found: list[Location] = [player.base]
    if card.card.type is CardType.UNIT:
        found += [one for one in game.battlefields if one.controller is player]
        found += item.terms.also_to
        found += ambush.locations(context, leaving)
    for permit in abilities.bearing_on(context, PlayTo):
        if referents.covers(permit.context, permit.text.of, card):
            found += referents.locations(permit.context, permit.text.play_to, card)
    return list(dict.fromkeys(found))


def _freed_from_hiding(context: Context) -> list[Location]:
    """Where a card from facedown may go, other than to its own battlefield."""
    card = context.source
    return [
        location
        for permit in (abilities.bearing_on(context, PlayTo) if context.hidden_at else ())
        if permit.text.from_facedown and referents.covers(permit.context, permit.text.of, card)
        for location in referents.locations(permit.context, permit.text.play_to, card)
    ]


async def _location(item: ChainItem, context: Context) -> Location:
    valid, wanted = valid_locations(item, context), item.declared.place
    base = context.controller.base
    valid = [one for one in valid if one is base or isinstance(one, Battlefield)]
    if context.source.card.type is CardType.UNIT:
        valid = _clear_of_others(item, context, valid)
    if wanted is None and ambush.NAME in (item.declared.options or ()):
        valid = [one for one in valid if one in ambush.locations(context)]
    if wanted is None and item.declared.options is not None and (base in valid or not valid):
        wanted = base.name
    if wanted is None and item.declared.options is not None and context.hidden_at:
        wanted = context.hidden_at.name
    valid = [location for location in valid if wanted in (None, location.name)]
    if not valid:
        rule = "hidden.location" if context.hidden_at else "play.location"
        text = f"{context.source} cannot be played to {wanted or 'any valid location'}."
        raise Illegal(Reason.PLACE, rule, text)
    bans = [prohibitions.on_playing_to(context.game, context.source, one) for one in valid]
    if all(bans):
        text = f"{bans[0]} stops {context.source} from being played to {valid[0]}."
        raise Illegal(Reason.FORBIDDEN, "golden.cannot-beats-can", text)
    valid = [location for location, ban in zip(valid, bans, strict=True) if not ban]
    if wanted:
        return valid[0]
    question = f"Where does {context.source} enter?"
    options = naming.location_options(valid)
    return (await naming.choose(context, options, question, "play.location", more_follow=True))[0]


def _clear_of_others(item: ChainItem, context: Context, valid: list[Location]) -> list[Location]:
    """A unit cannot join a teammate, or others' combat. Sent into a combat, it goes to its base."""
    game, player, card = context.game, context.controller, context.source
    combats = [one for one in valid if arrivals.is_others_combat(game, player, one)]
    if combats and combats == valid and item.terms.locations and not item.discretionary:
        return [player.base]
    barred = {one: arrivals.crowding(game, one, {card: player}) for one in valid}
    for place in combats:
        text = f"{card} cannot be played into the combat of two others at {place}."
        barred[place] = Illegal(Reason.PLACE, "play.others-combat", text)
    for place, reason in barred.items():
        if reason and (place.name == item.declared.place or [place] == valid):
            raise reason
    return [place for place, reason in barred.items() if not reason]


def _check_location_is_kept(context: Context, outlay: paying.Outlay) -> None:
    game, location = context.game, context.chosen.location
    killed = outlay.used_by(Kill)
    if (
        killed
        and isinstance(location, Battlefield)
        and location.controller is context.controller
        and all(unit in killed for unit in game.units(location))
        and not game.is_fought_over(location)
        and not game.follows(Switch.CONTROL_KEPT_WHILE_CHAIN_EXISTS)
    ):
        text = f"Paying for {context.source} would lose {location}, where it is to enter."
        raise Illegal(Reason.PLACE, "play.no-dead-end", text)


def _costs(item: ChainItem, context: Context) -> tuple[Cost, ...]:
    if item.terms.ignoring is Ignoring.ALL_COSTS:
        return ()
    match item.ability:
        case Activated(activate=own):
            return own
        case Triggered(cost=own) if own and context.game.follows(Switch.TRIGGER_COST_PAID_UP_FRONT):
            return own
    return tuple(one for cost in context.chosen.additional_costs for one in cost.additional_cost)


def total_cost(item: ChainItem, context: Context, *, with_deflect: bool = True) -> Resources:
    """The base cost as modified, plus additional costs, Deflect and increases, less discounts."""
    if item.terms.ignoring is Ignoring.ALL_COSTS:
        return Resources()
    owed = deflect(context) if with_deflect else Resources()
    if item.origin is not Origin.CARD:
        return paying.resources_in(context, _costs(item, context)) + owed
    total = _base_cost(item, context) + owed
    return discounts.on_total(item, context, total + cost_changes.increases(item, context))


def _base_cost(item: ChainItem, context: Context) -> Resources:
    card, terms = context.source, item.terms
    if terms.price:
        return runes.resources(terms.price.context, terms.price.text)
    waived = any(cost.then_ignore_cost for cost in context.chosen.additional_costs)
    ignoring = Ignoring.COST if waived else terms.ignoring
    energy = 0 if ignoring in (Ignoring.COST, Ignoring.ENERGY) else card.card.energy or 0
    power = 0 if ignoring in (Ignoring.COST, Ignoring.POWER) else card.card.power or 0
    return Resources(energy, (runes.own_symbol(context.game, card),) * power if power else ())


def deflect(context: Context) -> Resources:
    game, targeted = context.game, context.chosen.targeted
    owed = [(obj, value) for obj in targeted if (value := targeting.deflect_of(context, obj))]
    if owed and cost_changes.ignores_deflect(context):
        return Resources()
    if len(owed) > len(dict(owed)) and not game.follows(Switch.DEFLECT_PER_CHOICE):
        owed = list(dict(owed).items())
    return Resources(0, ((),) * sum(value for _, value in owed))
