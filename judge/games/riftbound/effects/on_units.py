"""Instructions that act on objects on the board."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from judge.games.riftbound.actions import (
    attachment,
    damage,
    in_place,
    movement,
    permanent_control,
    prevention,
)
from judge.games.riftbound.costs import move_costs, paying
from judge.games.riftbound.language.abilities.kinds import Replaceable
from judge.games.riftbound.language.abilities.one_offs import DeepenMightLoss
from judge.games.riftbound.language.instructions import on_units as word
from judge.games.riftbound.language.keywords import Keyword
from judge.games.riftbound.language.selectors import Selector
from judge.games.riftbound.language.terms import Duration, Person, Place
from judge.games.riftbound.model.events import E
from judge.games.riftbound.model.items import Context
from judge.games.riftbound.model.objects import GameObject, Location, Player
from judge.games.riftbound.model.switches import Switch
from judge.games.riftbound.queries import abilities, layers, prohibitions, referents
from judge.games.riftbound.replacement import applying, killing
from judge.games.riftbound.resolving import resolution
from judge.games.riftbound.resolving.dispatch import executes


async def on_board(
    context: Context, selector: Selector, able: resolution.Able | None = None
) -> list[GameObject]:
    return [obj for obj in await resolution.select(context, selector, able) if obj.on_board]


async def _pair(context: Context, one: Selector, other: Selector) -> tuple[GameObject, GameObject]:
    """Two units that an instruction needs both of."""
    before, first = context.it, await on_board(context, one)
    context.it = before
    second = await on_board(context, other)
    if not first or not second:
        raise resolution.Ignored("it needs both of its objects")
    return first[0], second[0]


@executes(word.Choose)
async def _choose(instruction: word.Choose, context: Context) -> bool:
    return bool(await resolution.select(context, instruction.choose))


@executes(word.Deal)
async def _deal(instruction: word.Deal, context: Context) -> bool:
    amount = await resolution.amount(context, instruction.deal)
    dealers = referents.objects(context, instruction.by) if instruction.by else None
    units = await on_board(context, instruction.to)
    await prevention.order(context.game, units if amount > 0 else ())
    if dealers and instruction.split and units and amount > 0:
        shares = await damage.split(context, amount, units)
        hits = [damage.deal_as_unit(context.game, dealers[0], *share) for share in shares.items()]
        return any(hits)
    if dealers is not None:
        hits = [damage.deal_as_unit(context.game, by, to, amount) for by in dealers for to in units]
        return any(hits)
    if instruction.split and units and amount > 0:
        total = damage.total_to_split(context, instruction, units)
        return damage.deal(context, await damage.split(context, total, units), with_bonus=False)
    return damage.deal(context, dict.fromkeys(units, amount))


@executes(word.TradeDamage)
async def _trade_damage(instruction: word.TradeDamage, context: Context) -> bool:
    game = context.game
    one, other = await _pair(context, instruction.trade_damage, instruction.with_)
    await prevention.order(game, (one, other))
    blow, answer = referents.might_of(game, one), referents.might_of(game, other)
    struck = damage.deal_as_unit(game, one, other, blow)
    return damage.deal_as_unit(game, other, one, answer) or struck


@executes(word.Kill)
async def _kill(instruction: word.Kill, context: Context) -> bool:
    victims = await on_board(context, instruction.kill)
    credit = dict.fromkeys(victims, (context.controller, context.spell))
    killed = tuple(await killing.kill(context.game, credit))
    context.killed += killed
    context.noted += killed
    return bool(killed)


@executes(word.Heal)
async def _heal(instruction: word.Heal, context: Context) -> bool:
    return bool(in_place.heal(context.game, await on_board(context, instruction.heal)))


@executes(word.Exhaust)
async def _exhaust(instruction: word.Exhaust, context: Context) -> bool:
    objects = await on_board(context, instruction.exhaust, lambda obj: not obj.exhausted)
    return bool(in_place.exhaust(context.game, context.controller, objects))


@executes(word.Ready)
async def _ready(instruction: word.Ready, context: Context) -> bool:
    def can_ready(obj: GameObject) -> bool:
        return obj.exhausted and not prohibitions.on_readying(context.game, obj)

    objects = []
    for obj in await on_board(context, instruction.ready, can_ready):
        if source := prohibitions.on_readying(context.game, obj):
            text = f"{source} stops {obj} from being readied."
            context.game.log(E.INSTRUCTION_NEGATED, "golden.cannot-beats-can", text)
        else:
            objects.append(obj)
    return bool(in_place.ready(context.game, context.controller, objects))


@executes(word.Stun)
async def _stun(instruction: word.Stun, context: Context) -> bool:
    objects = await on_board(context, instruction.stun, lambda unit: not unit.stunned)
    alert = [unit for unit in objects if not unit.stunned]
    spared = await applying.spared_from(context, Replaceable.STUN, alert)
    units = [unit for unit in objects if unit not in spared]
    return bool(in_place.stun(context.game, context.controller, units))


@executes(word.Buff)
async def _buff(instruction: word.Buff, context: Context) -> bool:
    objects = await on_board(
        context, instruction.buff, partial(in_place.can_be_buffed, context.game)
    )
    return bool(in_place.buff(context.game, context.controller, objects))


@executes(word.Empower)
async def _empower(instruction: word.Empower, context: Context) -> bool:
    objects = await on_board(context, instruction.empower)
    return in_place.empower(context.game, context.controller, objects)


@executes(word.Disempower)
async def _disempower(instruction: word.Disempower, context: Context) -> bool:
    objects = await on_board(context, instruction.disempower, lambda obj: obj.empowered)
    return in_place.disempower(context.game, objects)


@executes(word.SpendBuff)
async def _spend_buff(instruction: word.SpendBuff, context: Context) -> bool:
    units = tuple(await on_board(context, instruction.spend_buff, lambda unit: unit.buffs))
    if instruction.several_each:
        units = await paying.once_for_each_buff(context, units)
    context.that_much = len(in_place.spend_buff(context.game, units))
    return context.that_much > 0


async def change_might(
    context: Context, unit: GameObject, change: int, duration: Duration, minimum: int | None = None
) -> None:
    """Give Might, where a loss can be deepened or replaced. One limited to 0 is no loss."""
    game = context.game
    if change < 0 and layers.limited(change, layers.might(game, unit), minimum):
        if await applying.spared_from(context, Replaceable.LOSE_MIGHT, [unit]):
            return
        change -= sum(
            effect.text.deepen_might_loss
            for effect in abilities.active(game, DeepenMightLoss)
            if effect.context.you is context.controller and unit in context.chosen.targeted
        )
    in_place.give_might(game, unit, change, duration, minimum)


@executes(word.Give)
async def _give(instruction: word.Give, context: Context) -> bool:
    game, duration = context.game, instruction.for_
    change, goal, base = [
        None if one is None else await resolution.amount(context, one)
        for one in (instruction.might, instruction.might_up_to, instruction.base_might)
    ]
    keywords = instruction.keywords
    texts = instruction.text
    if instruction.value is not None:
        value = await resolution.amount(context, instruction.value)
        keywords = tuple(replace(one, value=value) for one in keywords if value > 0)
    models = referents.objects(context, instruction.keywords_of) if instruction.keywords_of else ()
    for model in models:
        held = layers.traits(game, model).keywords
        keywords += tuple(Keyword(keyword=name, value=value) for name, value in held.items())
        texts += abilities.written_as_keywords(game, model)
    objects = await on_board(context, instruction.give)
    if duration is Duration.THIS_COMBAT and not game.combat:
        raise resolution.Ignored("the combat is already over")
    for obj in objects:
        if change is not None:
            await change_might(context, obj, change, duration, instruction.minimum)
        if goal is not None:
            in_place.give_might(game, obj, max(goal - layers.might(game, obj), 0), duration)
        if base is not None:
            in_place.set_base_might(game, obj, base, duration)
        if texts:
            in_place.give_text(game, obj, texts, duration)
        if keywords:
            in_place.give_keywords(game, obj, keywords, duration)
    return bool(objects)


@executes(word.DoubleMight)
async def _double_might(instruction: word.DoubleMight, context: Context) -> bool:
    units = await on_board(context, instruction.double_might)
    if instruction.for_ is Duration.THIS_COMBAT and not context.game.combat:
        raise resolution.Ignored("the combat is already over")
    for unit in units:
        might = referents.might_of(context.game, unit)
        in_place.give_might(context.game, unit, might, instruction.for_)
    return bool(units)


@executes(word.SwapMight)
async def _swap_might(instruction: word.SwapMight, context: Context) -> bool:
    game, units = context.game, await on_board(context, instruction.swap_might)
    if len(units) != 2:
        raise resolution.Ignored("it needs both of its objects")
    one, other = units
    if difference := referents.might_of(game, other) - referents.might_of(game, one):
        await change_might(context, one, difference, Duration.THIS_TURN, None)
        await change_might(context, other, -difference, Duration.THIS_TURN, None)
    else:
        game.log(E.INSTRUCTION_NEGATED, "action.swap", f"{one} and {other} have the same Might.")
    return bool(difference)


@executes(word.Move)
async def _move(instruction: word.Move, context: Context) -> bool:
    chosen = context.chosen.destinations.get(instruction)
    game, is_own = context.game, instruction.player is Person.YOU
    player = context.controller if is_own else resolution.player(context, instruction.player)

    def places_for(unit: GameObject) -> list[Location]:
        return [chosen] if chosen else referents.locations(context, instruction.to, unit)

    def can_move(unit: GameObject) -> bool:
        places = places_for(unit)[:1]
        return any(
            movement.can_be_moved(game, player, unit, to, context.instigator) for to in places
        )

    destinations = {}
    for unit in await on_board(context, instruction.move, can_move):
        places = places_for(unit)
        is_described = chosen and instruction.to not in (Place.ANYWHERE, Place.TO_OR_FROM_BASE)
        if is_described and chosen not in referents.locations(context, instruction.to, unit):
            raise resolution.Ignored(f"{chosen} is no longer a destination that it allows")
        if not places:
            raise resolution.Ignored("its destination is not available")
        context.destination = destinations[unit] = places[0]
        context.origin = unit.location
    barred = [
        unit
        for unit, to in destinations.items()
        if movement.forbidder(game, player, unit, to, context.instigator)
    ]
    if barred and not game.follows(Switch.IMPOSSIBLE_INSTRUCTIONS_ARE_NEGATED):
        context.it = tuple(unit for unit in context.it if unit not in barred)
    return await _pay_and_move(context, player, destinations)


async def _pay_and_move(context: Context, player: Player, wanted: move_costs.Moves) -> bool:
    moves = await move_costs.paid_for(context, player, wanted)
    return bool(movement.move(context.game, player, moves, "move.by-effect", context.instigator))


@executes(word.SwapLocations)
async def _swap_locations(instruction: word.SwapLocations, context: Context) -> bool:
    one, other = await _pair(context, instruction.swap_locations, instruction.with_)
    assert one.location
    assert other.location
    destinations = {one: other.location, other: one.location}
    return await _pay_and_move(context, context.controller, destinations)


@executes(word.Recall)
async def _recall(instruction: word.Recall, context: Context) -> bool:
    return movement.recall(context.game, await on_board(context, instruction.recall))


@executes(word.Attach)
async def _attach(instruction: word.Attach, context: Context) -> bool:
    card, top = await _pair(context, instruction.attach, instruction.to)
    return await attachment.attach(context.game, context.controller, card, top)


@executes(word.TakeControl)
async def _take_control(instruction: word.TakeControl, context: Context) -> bool:
    player = resolution.player(context, instruction.player)
    objects = await resolution.select(context, instruction.take_control)
    lasts_with = context.source if instruction.until_i_leave else None
    if lasts_with and not lasts_with.on_board:
        context.it = ()
        raise resolution.Ignored("its duration is already over")
    for obj in objects:
        in_place.take_control(context.game, player, obj, lasts_with)
    return bool(objects)


@executes(word.LoseControl)
async def _lose_control(instruction: word.LoseControl, context: Context) -> bool:
    objects = await on_board(context, instruction.lose_control)
    return bool(
        [obj for obj in objects if permanent_control.give_up(context.game, context.controller, obj)]
    )
