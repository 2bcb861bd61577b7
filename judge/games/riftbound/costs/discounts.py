"""Discounts on a card: first those on one of its additional costs, then those on the total."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from judge.games.riftbound.costs import cost_changes, paying, runes
from judge.games.riftbound.decisions import naming
from judge.games.riftbound.keywords import repeat
from judge.games.riftbound.language.abilities.on_costs import AdditionalCost, CostPart, Discount
from judge.games.riftbound.model.items import Ability, ChainItem, Context
from judge.games.riftbound.model.resources import Resources
from judge.games.riftbound.model.switches import Switch
from judge.games.riftbound.queries import abilities, referents


def _offered(context: Context) -> list[Ability[Discount]]:
    card, location = context.source, context.chosen.location
    return [
        one
        for one in abilities.bearing_on(context, Discount)
        if referents.covers(one.context, one.text.of, card)
        and cost_changes.is_aimed_at(context, one.context, one.text.targeting)
        and (not one.text.by or context.controller in referents.players(one.context, one.text.by))
        and (not one.text.to or location in referents.locations(one.context, one.text.to, card))
    ]


async def choose(context: Context, bill: Callable[[], object]) -> tuple[Ability[Discount], ...]:
    """The optional ones. A player takes each that saves them something, unless they decline."""
    question = f"Does {context.controller} pay less for {context.source}?"
    taken: tuple[Ability[Discount], ...] = ()
    for one in (one for one in _offered(context) if one.text.may and bill()):
        if await naming.may(one.context, question, "cost.discount", presumed=True):
            taken += (one,)
    return taken


def applying(context: Context) -> list[Ability[Discount]]:
    return [*(one for one in _offered(context) if not one.text.may), *context.chosen.discounts]


def _in_full(context: Context, cost: AdditionalCost) -> Resources:
    if isinstance(cost, repeat.RepeatCost):
        context = context.but(printed_on=cost.printed_on)
    times = len(context.chosen.targeted) if cost.per_target else 1
    return paying.resources_in(context, cost.additional_cost * times)


async def on_additional_costs(context: Context) -> tuple[Resources, ...]:
    """What comes off each additional cost, from the discounts that apply to it alone."""
    savings = []
    for cost in context.chosen.additional_costs:
        parts = [CostPart.OPTIONAL_COSTS] if cost.may else []
        parts += [CostPart.REPEAT_COSTS] if isinstance(cost, repeat.RepeatCost) else []
        bill = full = _in_full(context, cost)
        found = (one for one in applying(context) if one.text.only in parts)
        for discount in sorted(found, key=lambda one: one.text.or_ is not None):
            bill = await _less(context, bill, discount)
        savings.append(full.less(bill))
    return tuple(savings)


def on_total(item: ChainItem, context: Context, total: Resources) -> Resources:
    """A bill with its additional costs added, less the discounts that leave no choice to make."""
    chosen = context.chosen
    for cost, saving in zip(chosen.additional_costs, chosen.additional_savings, strict=True):
        total += _in_full(context, cost).less(saving)
    found = [
        (runes.resources(one.context, one.text.discount), one.text.minimum)
        for one in applying(context)
        if not one.text.only and not one.text.or_
    ]
    if granted := item.terms.discount:
        found.append((runes.resources(granted.context, granted.text), 0))
    saved = sum(saving.energy for saving in chosen.additional_savings)
    if saved and found and not context.game.follows(Switch.COMPONENT_DISCOUNTS_COME_FIRST):
        total += Resources(saved)
        found.append((Resources(saved), 0))
    # The order is the player's, and it is cheapest to use those with a minimum first.
    for discount, minimum in sorted(found, key=lambda pair: -pair[1]):
        total = total.less(discount, minimum)
    return total


def at_best(context: Context, total: Resources) -> Resources:
    """A bill less every discount that a further target, or a later decision, could bring."""
    for one in abilities.bearing_on(context, Discount):
        text, aims = one.text, partial(cost_changes.is_aimed_at, context, one.context)
        is_to_come = not aims(text.targeting) and aims(text.targeting, context.game.board)
        for price in filter(None, (text.discount, text.or_)) if text.or_ or is_to_come else ():
            total = total.less(runes.resources(one.context, price))
    return total


async def with_alternatives(context: Context, total: Resources) -> Resources:
    for discount in applying(context):
        if discount.text.or_ and not discount.text.only:
            total = await _less(context, total, discount)
    return total


async def _less(context: Context, bill: Resources, discount: Ability[Discount]) -> Resources:
    text = discount.text
    ways = (runes.resources(discount.context, one) for one in (text.discount, text.or_) if one)
    useful = [way for way in ways if bill.less(way, text.minimum) != bill]
    if len(useful) > 1:
        # To a player who can pay anything it makes no odds.
        presumed = useful[0] if context.controller.pays_anything else None
        useful = [await cost_changes.which_way(context, discount.context.source, useful, presumed)]
    return bill.less(useful[0], text.minimum) if useful else bill
