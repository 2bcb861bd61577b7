"""Costs: choosing how each will be paid, and then paying."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import field, replace
from typing import assert_never

from judge.games.protocol import CannotTell, Illegal, Misplaced, Reason
from judge.games.records import mutable
from judge.games.riftbound.actions import cards, in_place, xp
from judge.games.riftbound.costs import restricted_resources, runes
from judge.games.riftbound.decisions import lookahead, naming
from judge.games.riftbound.language.abilities.kinds import Activated, Timing
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.language.instructions import Cost
from judge.games.riftbound.language.instructions.on_cards import (
    Banish,
    Burn,
    Discard,
    Recycle,
    ReturnToHand,
)
from judge.games.riftbound.language.instructions.on_players import Add, Pay, PayAnyAmount, SpendXp
from judge.games.riftbound.language.instructions.on_units import (
    Disempower,
    Exhaust,
    Kill,
    SpendBuff,
)
from judge.games.riftbound.language.selectors import All, Choice, Pick, Selector
from judge.games.riftbound.language.terms import Kind, Reference, Side, Zone
from judge.games.riftbound.model.events import E
from judge.games.riftbound.model.items import UNDECLARED, Ability, Context, Declared, Origin
from judge.games.riftbound.model.objects import GameObject
from judge.games.riftbound.model.resources import Resources
from judge.games.riftbound.queries import abilities, referents
from judge.games.riftbound.resolving import resolution
from judge.games.riftbound.resolving.dispatch import execute
from judge.games.riftbound.triggering import triggers

Action = Exhaust | Kill | SpendBuff | Discard | Recycle | Banish | Disempower | ReturnToHand
# A kill that pays a cost is an instruction like any other: it can be replaced, and is its spell's.
KILL_THEM = Kill(kill=All(all=tuple(Kind), among=Reference.IT))
VERBS = {
    Exhaust: "exhaust",
    Kill: "kill",
    SpendBuff: "spend a buff from",
    Discard: "discard",
    Recycle: "recycle",
    Banish: "banish",
    ReturnToHand: "take back",
    Disempower: "disempower",
}


@mutable
class Outlay:
    """Everything that paying some costs will take."""

    context: Context
    actions: list[tuple[Action, tuple[GameObject, ...]]] = field(default_factory=list)
    sources: list[tuple[Ability[Activated], Outlay]] = field(default_factory=list)
    payment: runes.Payment | None = None
    burn: int = 0
    xp: int = 0

    def used_by(self, kind: type) -> list[GameObject]:
        return [obj for cost, objects in self.actions if isinstance(cost, kind) for obj in objects]


def resources_in(context: Context, costs: Sequence[Cost]) -> Resources:
    prices = (runes.resources(context, cost.pay) for cost in costs if isinstance(cost, Pay))
    return sum(prices, Resources())


def _selector(cost: Action) -> Selector:
    if isinstance(cost, Discard) and isinstance(cost.discard, int):
        return Pick(pick=(Kind.CARD,), side=Side.YOURS, in_=Zone.HAND, count=cost.discard)
    selector: Selector = getattr(cost, cost.key)
    return selector


def usable(context: Context, cost: Action) -> list[GameObject]:
    """The objects that could pay a cost."""
    selector = _selector(cost)
    if isinstance(selector, Choice):
        being_played = context.source if context.source.zone is Zone.HAND else None
        found = [obj for obj in referents.candidates(context, selector) if obj is not being_played]
    elif isinstance(cost, Recycle | Banish):
        found = list(resolution.followed(context, referents.objects(context, selector)))
    else:
        found = [obj for obj in referents.objects(context, selector) if obj.on_board]
    if isinstance(cost, Exhaust):
        return [obj for obj in found if not obj.exhausted]
    if isinstance(cost, Disempower):
        return [obj for obj in found if obj.empowered]
    if isinstance(cost, SpendBuff):
        return [obj for obj in found if obj.buffs and obj.controller is context.controller]
    return found


def _picked(costs: Sequence[Cost]) -> list[Action]:
    """The costs that are paid with objects of the player's choice."""
    return [one for one in costs if isinstance(one, Action) and isinstance(_selector(one), Choice)]


def first_options(context: Context, costs: Sequence[Cost]) -> Iterator[GameObject]:
    """What a player could choose to pay some costs with."""
    return (obj for cost in _picked(costs) for obj in usable(context, cost))


async def plan(
    context: Context,
    costs: Sequence[Cost],
    bill: Resources | None = None,
    declared: Declared = UNDECLARED,
) -> Outlay:
    """Choose how to pay, changing nothing. `bill` is the total Energy and Power, if modified."""
    outlay = Outlay(context)
    named = list(declared.sources)
    if bill and not named and not has_no_line(context, declared):
        _check_best_case(context, _picked(costs), bill)
    for cost in costs:
        if isinstance(cost, SpendXp):
            outlay.xp += cost.spend_xp
            xp.check_affordable(context.controller, outlay.xp)
        elif isinstance(cost, Burn):
            outlay.burn += cost.burn
        elif not isinstance(cost, Pay):
            objects = await _choose(context, cost, named, outlay.used_by(type(cost)))
            if isinstance(cost, SpendBuff) and cost.several_each:
                objects = await once_for_each_buff(context, objects)
            outlay.actions.append((cost, objects))
    bill = resources_in(context, costs) if bill is None else _less_what_paying_earns(outlay, bill)
    named_runes: list[GameObject] = []
    for meanings in named:
        mine = _controlled(context, meanings)
        if mine[0].is_a(CardType.RUNE):
            named_runes += _another_rune(mine, named_runes, bill)
        elif all(mine[0] is not ability.context.source for ability, _ in outlay.sources):
            ability = _add_ability(context, mine[0])
            outlay.sources.append((ability, await plan(ability.context, ability.text.activate)))
    if bill and not context.controller.pays_anything and has_no_line(context, declared):
        for ability in _needed_add_abilities(outlay, bill):
            outlay.sources.append((ability, await plan(ability.context, ability.text.activate)))
    added = [(ability.context.source, _added_by(ability)) for ability, _ in outlay.sources]
    outlay.payment = runes.plan(
        context.game, context.controller, bill, added, named_runes, context.item
    )
    return outlay


def _check_best_case(context: Context, costs: list[Action], bill: Resources) -> None:
    """If paying with every object would still leave too much, no group of them need be tried."""
    most = Outlay(context)
    for cost in costs:
        able = usable(context, cost)
        if isinstance(cost, SpendBuff):
            able = [unit for unit in able for _ in range(unit.buffs)]
        most.actions.append((cost, tuple(able)))
    if any(len(able) > 1 for _, able in most.actions):
        least = _less_what_paying_earns(most, bill)
        with suppress(CannotTell):
            runes.plan(context.game, context.controller, least, item=context.item)


def has_no_line(context: Context, declared: Declared) -> bool:
    """Whether a payment is one that no line could have named the sources for."""
    item = context.item
    is_own_action = item and item.pending and item.origin is not Origin.TRIGGERED
    return declared.options is None and not (item and is_own_action and item.discretionary)


def _needed_add_abilities(outlay: Outlay, bill: Resources) -> list[Ability[Activated]]:
    """The fewest Add abilities that make up what the runes and the rune pool cannot pay."""
    context, game, player = outlay.context, outlay.context.game, outlay.context.controller

    def is_enough(used: Sequence[Ability[Activated]]) -> bool:
        added = [(one.context.source, _added_by(one)) for one in used]
        return runes.can_afford(game, player, bill, added, context.item)

    if is_enough(()):
        return []
    busy = [obj for _, objects in outlay.actions for obj in objects]
    found = []
    for obj in game.board:
        if obj.on_board and obj.controller is player and not obj.is_a(CardType.RUNE):
            with suppress(Illegal, CannotTell):
                ability = _add_ability(context, obj)
                is_free = not resources_in(ability.context, ability.text.activate)
                is_able = is_free and can_pay(ability.context, ability.text.activate)
                if is_able and obj not in busy and runes.helps(_added_by(ability), bill):
                    found.append(ability)
    if not is_enough(found):
        return []
    # What has to be killed is spared first.
    for ability in sorted(found, key=lambda one: Kill not in map(type, one.text.activate)):
        if is_enough(rest := [one for one in found if one is not ability]):
            found = rest
    return found


async def choose_early(context: Context, costs: Sequence[Cost], declared: Declared) -> Declared:
    """Pick the objects that will pay, for text whose other choices or price depend on them."""
    named = list(declared.sources)
    for cost in _picked(costs):
        context.chosen.paid += await _choose(context, cost, named, [])
    return replace(declared, sources=(*named, *((obj,) for obj in context.chosen.paid)))


async def _choose(
    context: Context, cost: Action, named: list[tuple[GameObject, ...]], taken: list[GameObject]
) -> tuple[GameObject, ...]:
    """The objects that pay one cost. Any that the line named are taken out of `named`."""
    selector = _selector(cost)
    able = [obj for obj in usable(context, cost) if obj not in taken]
    least, most = selector.limits(len(able)) if isinstance(selector, Choice) else (1, len(able))
    verb = VERBS[type(cost)]
    if len(able) < least:
        what = "enough objects" if least > 1 else "anything"
        what = what if isinstance(selector, Choice) else str(context.subject or context.source)
        text = f"{context.controller} cannot {verb} {what} to pay for {context.source}."
        raise Illegal(Reason.COST, "cost.impossible", text)
    if not isinstance(selector, Choice):
        named[:] = [one for one in named if len(one) > 1 or one[0] not in able]
        return tuple(able)
    spoken = _take_named(named, able, most)
    if len(spoken) >= max(least, 1):
        return spoken
    able = [obj for obj in able if obj not in spoken]
    # A cost may not make the item's own target illegal while there is another way to pay.
    spared = [obj for obj in able if obj not in context.chosen.targeted]
    if isinstance(cost, Kill) and len(spared) >= least:
        able = spared
    options = naming.object_options(context.game, able, context.chosen.targeted)
    question = f"What does {context.controller} {verb} to pay for {context.source}?"
    limits = (least - len(spoken), most - len(spoken))
    return spoken + await naming.choose(
        context, options, question, "cost.non-standard", limits, more_follow=True
    )


def _take_named(
    named: list[tuple[GameObject, ...]], able: list[GameObject], most: int
) -> tuple[GameObject, ...]:
    """Any blank card will serve. A rune named by its kind is left for the Energy and Power."""
    taken: list[GameObject] = []
    for meanings in tuple(named):
        serving = [obj for obj in meanings if obj in able and obj not in taken]
        if serving and len(taken) < most and (len(meanings) == 1 or not serving[0].on_board):
            taken.append(serving[0])
            named.remove(meanings)
    named[:] = [one for one in named if len(one) > 1 or one[0] not in taken]
    return tuple(taken)


async def once_for_each_buff(
    context: Context, units: Sequence[GameObject]
) -> tuple[GameObject, ...]:
    """Each unit, as many times as its controller wants to spend a buff from it."""
    spent: list[GameObject] = []
    for unit in units:
        number = 1
        if unit.buffs > 1:
            options = [naming.word_option(n, str(n)) for n in range(1, unit.buffs + 1)]
            question = f"How many buffs are spent from {unit}?"
            (number,) = await naming.choose(context, options, question, "buff.spend")
        spent += [unit] * number
    return tuple(spent)


def _less_what_paying_earns(outlay: Outlay, bill: Resources) -> Resources:
    for extra in outlay.context.chosen.additional_costs:
        if extra.then_discount:
            paid = (objects for cost, objects in outlay.actions if cost in extra.additional_cost)
            for _ in range(sum(map(len, paid)) if extra.takes_any_number else 1):
                bill = bill.less(runes.resources(outlay.context, extra.then_discount))
    return bill


def _controlled(context: Context, meanings: Sequence[GameObject]) -> list[GameObject]:
    mine = [obj for obj in meanings if obj.on_board and obj.controller is context.controller]
    if not mine:
        text = f"{context.controller} has no {meanings[0]} on the board to pay with."
        raise Misplaced("cost.add-while-paying", text, Reason.COST)
    return mine


def _another_rune(
    alike: list[GameObject], taken: list[GameObject], bill: Resources
) -> list[GameObject]:
    """Ready ones for the Energy, then exhausted ones. A rune named twice can give both."""
    for_energy = sum(not rune.exhausted for rune in taken) < bill.energy
    free = (rune for rune in alike if rune not in taken)
    return sorted(free, key=lambda rune: rune.exhausted == for_energy)[:1]


def _add_ability(context: Context, source: GameObject) -> Ability[Activated]:
    # A later ability, such as one that a Level unlocks, improves on an earlier one.
    for ability in reversed(abilities.activated(context.game, source)):
        is_reaction = ability.text.timing is Timing.REACTION
        if is_reaction and any(isinstance(one, PayAnyAmount) for one in ability.text.do):
            raise CannotTell(f"{source} adds what is paid for. Activate it in an earlier line.")
        if is_reaction and _added_by(ability) and abilities.can_use(ability):
            _check_purpose(context, ability)
            return ability
    text = f"{source} has no Reaction that adds resources, and pays no other cost here."
    raise Illegal(Reason.COST, "cost.add-while-paying", text)


def _check_purpose(context: Context, ability: Ability[Activated]) -> None:
    for add in (one for one in ability.text.do if isinstance(one, Add) and one.is_restricted):
        if not restricted_resources.serves(Ability(add, ability.context), context.item):
            text = f"What {ability.context.source} adds cannot be spent on this."
            raise Illegal(Reason.COST, "cost.pay", text)


def _added_by(ability: Ability[Activated]) -> Resources:
    adds = (one.add for one in ability.text.do if isinstance(one, Add))
    return sum((runes.added_by(ability.context, price) for price in adds), Resources())


async def settle(outlay: Outlay) -> None:
    """Pay as planned: resources first, then the rest. A cost that is replaced is still paid."""
    context, game = outlay.context, outlay.context.game
    for ability, own_cost in outlay.sources:
        source = ability.context.source
        text = f"{context.controller} uses {source} while paying. Nobody can react."
        game.log(E.ABILITY_ACTIVATED, "cost.add-while-paying", text, source)
        await settle(own_cost)
        await resolution.follow(ability.context, ability.text.do)
        ability_played(ability)
    if outlay.payment:
        runes.settle(game, outlay.payment)
    if outlay.xp:
        xp.spend(game, context.controller, outlay.xp)
    if outlay.burn and outlay.burn > len(context.controller.zones[Zone.DECK]):
        raise CannotTell("The rules do not say whether a cost can burn more than a deck holds.")
    await cards.burn(game, context.controller, outlay.burn)
    for cost, objects in outlay.actions:
        present = [obj for obj in objects if obj.present]
        await _perform(context, cost, present)
        context.noted += tuple(obj for obj in present if not obj.present)
        triggers.collect(game)


async def _perform(context: Context, cost: Action, objects: list[GameObject]) -> None:
    game, player = context.game, context.controller
    match cost:
        case Exhaust():
            in_place.exhaust(game, player, objects)
        case Kill():
            await execute(KILL_THEM, context.but(it=tuple(objects)))
        case SpendBuff():
            in_place.spend_buff(game, objects)
        case Disempower():
            in_place.disempower(game, objects)
        case Discard():
            cards.discard(game, player, objects)
        case Recycle():
            await cards.recycle(game, player, objects)
        case ReturnToHand():
            cards.return_to_hand(game, objects)
        case Banish():
            cards.banish(game, objects, player)
        case _:
            assert_never(cost)


def can_pay(context: Context, costs: Sequence[Cost]) -> bool:
    return not costs or lookahead.obstacle(lambda: plan(context.but(), costs)) is None


async def pay(context: Context, costs: Sequence[Cost]) -> None:
    """Pay costs that `can_pay` has allowed."""
    if costs:
        outlay = await lookahead.legally(lambda: plan(context, costs))
        picked = (
            objects for cost, objects in outlay.actions if isinstance(_selector(cost), Choice)
        )
        context.chosen.paid += tuple(obj for objects in picked for obj in objects)
        await settle(outlay)


def ability_played(ability: Ability[Activated]) -> None:
    context, game = ability.context, ability.context.game
    text = f"The ability of {context.source} has been played."
    game.log(E.ABILITY_PLAYED, "ability.activate", text, context.source, player=context.controller)
    game.events[-1].energy = resources_in(context, ability.text.activate).energy
