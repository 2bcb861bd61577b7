"""What other cards do to the cost of a play: increases, discounts and optional costs."""

from __future__ import annotations

from collections.abc import Sequence

from judge.games.riftbound.costs import runes
from judge.games.riftbound.decisions import naming
from judge.games.riftbound.keywords import ambush
from judge.games.riftbound.language.abilities.kinds import Activated
from judge.games.riftbound.language.abilities.on_costs import (
    AbilityDiscount,
    AdditionalCost,
    CostIncrease,
    Discount,
    IgnoreDeflect,
)
from judge.games.riftbound.language.abilities.one_offs import PayToPlayHere
from judge.games.riftbound.language.instructions.on_players import Pay
from judge.games.riftbound.language.selectors import Filter, Scope
from judge.games.riftbound.language.terms import KeywordName, Zone, word
from judge.games.riftbound.model.events import E, Event
from judge.games.riftbound.model.items import Ability, ChainItem, Context, Origin
from judge.games.riftbound.model.objects import GameObject, Location
from judge.games.riftbound.model.resources import Resources
from judge.games.riftbound.queries import abilities, amounts, empower, layers, referents


@word
class PlacingCost(AdditionalCost):
    """An optional cost that a battlefield offers, for playing a unit to it."""

    location: Location | None = None


def placing_costs(context: Context) -> list[AdditionalCost]:
    return [
        PlacingCost(
            additional_cost=(Pay(pay=offer.text.pay_to_play_here),),
            may=True,
            name=offer.text.name,
            location=offer.context.source.location,
        )
        for offer in abilities.active(context.game, PayToPlayHere)
        if referents.covers(offer.context, offer.text.of, context.source)
    ]


def places_paid_for(context: Context) -> list[Location]:
    paid = context.chosen.additional_costs
    return [cost.location for cost in paid if isinstance(cost, PlacingCost) and cost.location]


def increases(item: ChainItem, context: Context) -> Resources:
    more = (
        runes.resources(one.context, one.text.cost_increase)
        for one in abilities.bearing_on(context, CostIncrease)
        if referents.covers(one.context, one.text.of, context.source)
        and (not one.text.with_reaction or _has_reaction(item, context))
    )
    return sum(more, Resources())


def _has_reaction(item: ChainItem, context: Context) -> bool:
    keywords = layers.traits(context.game, context.source).keywords
    return (
        KeywordName.REACTION in keywords
        or KeywordName.QUICK_DRAW in keywords
        or item.came_from is Zone.FACEDOWN
        or context.chosen.location in ambush.locations(context)
    )


def is_aimed_at(
    context: Context, reading: Context, scope: Scope | None, targets: Sequence[GameObject] = ()
) -> bool:
    """Whether a play has a target that some text describes, to which its player is "they"."""
    if scope is None:
        return True
    event = Event(E.TARGET_CHOSEN, "targeting.choose", "", player=context.controller)
    reading = reading.but(event=event)
    return any(referents.covers(reading, scope, obj) for obj in targets or context.chosen.targeted)


def ignores_deflect(context: Context) -> bool:
    return any(
        is_aimed_at(context, one.context, one.text.ignore_deflect)
        if isinstance(one.text.ignore_deflect, Filter)
        else referents.covers(one.context, one.text.ignore_deflect, context.source)
        for one in abilities.bearing_on(context, IgnoreDeflect)
    )


def can_fall_with_targets(context: Context) -> bool:
    """Whether one more target, or a different one, could make a play cheaper."""
    game = context.game
    if context.item and isinstance(context.item.ability, Activated) and context.item.ability.less:
        return True
    discounts = (
        *abilities.in_play(game, Discount),
        *abilities.written_on(game, context.source, Discount),
    )
    return any(one.text.targeting or one.text.or_ for one in discounts) or any(
        abilities.in_play(game, IgnoreDeflect)
    )


async def for_ability(item: ChainItem, context: Context, bill: Resources) -> Resources:
    """An activated ability's bill after discounts. Which of two to take off is a decision."""
    if item.origin is not Origin.ACTIVATED or not bill:
        return bill
    if isinstance(item.ability, Activated):
        bill = bill.less(Resources(amounts.amount(context, item.ability.less) or 0))
    for discount in abilities.active(context.game, AbilityDiscount):
        if _applies(discount, item):
            prices = filter(None, (discount.text.ability_discount, discount.text.or_))
            ways = [runes.resources(discount.context, price) for price in prices]
            useful = [way for way in ways if bill.less(way) != bill] or ways[:1]
            bill = bill.less(await which_way(context, discount.context.source, useful))
    return bill


async def which_way(
    context: Context, source: GameObject, ways: list[Resources], presumed: Resources | None = None
) -> Resources:
    """Ask whether a discount takes off Energy or Power."""
    options = [naming.word_option(way, "energy" if way.energy else "power") for way in ways]
    question = f"What does {source} take off the cost?"
    return (await naming.choose(context, options, question, "cost.discount", presumed=presumed))[0]


def _applies(discount: Ability[AbilityDiscount], item: ChainItem) -> bool:
    text, game = discount.text, discount.context.game
    if not referents.covers(discount.context, text.of, item.source):
        return False
    if text.only_empower and item.instructions is not empower.EFFECT:
        return False
    earlier = [
        event
        for event in game.this_turn
        if event.what is E.ABILITY_ACTIVATED
        and referents.covers(discount.context, text.of, event.objects[0])
    ]
    # Its own activation is on record once it is on the chain.
    return not text.first_each_turn or len(earlier) <= (item in game.chain.items)
