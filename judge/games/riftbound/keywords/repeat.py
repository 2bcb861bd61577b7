"""Repeat: an optional cost for which a spell's instructions are executed again."""

from __future__ import annotations

from dataclasses import replace

from judge.games.riftbound.language.abilities.on_costs import AdditionalCost, OwnCost, Repeat
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.language.instructions.on_players import Pay
from judge.games.riftbound.language.selectors import Price
from judge.games.riftbound.language.terms import word
from judge.games.riftbound.model.events import E
from judge.games.riftbound.model.items import Ability, ChainItem, Choices, Context
from judge.games.riftbound.model.objects import GameObject
from judge.games.riftbound.queries import abilities, referents
from judge.games.riftbound.resolving import resolution

# What a line calls each of a spell's Repeat costs: printed ones first, copies of its cost last.
NAMES = ("repeat", *(f"{nth} repeat" for nth in ("second", "third", "fourth", "fifth", "sixth")))


@word
class RepeatCost(AdditionalCost):
    """One instance of Repeat. Its Power is in the domain of the card that it is `printed_on`."""

    printed_on: GameObject


def offered(context: Context) -> list[AdditionalCost]:
    """The Repeat costs of a card being played."""
    card = context.source
    if card.card.type is not CardType.SPELL:
        return []
    found = [
        ability
        for ability in abilities.bearing_on(context, Repeat)
        if referents.covers(ability.context, ability.text.of, card)
    ]
    found.sort(key=lambda ability: OwnCost.ITS_COST in ability.text.repeat)
    return [_spelt_out(one, card, name) for name, one in zip(NAMES, found, strict=False)]


def _spelt_out(ability: Ability[Repeat], card: GameObject, name: str) -> RepeatCost:
    printed = Pay(pay=Price(energy=card.card.energy or 0, power=card.card.power or 0))
    cost = tuple(printed if isinstance(one, OwnCost) else one for one in ability.text.repeat)
    printed_on = card if printed in cost else ability.context.printed_on
    return RepeatCost(additional_cost=cost, may=True, name=name, printed_on=printed_on)


def times(choices: Choices) -> int:
    """How many further executions have been paid for."""
    return sum(isinstance(cost, RepeatCost) for cost in choices.additional_costs)


async def execute(item: ChainItem) -> None:
    """Follow an item's instructions, then again for each Repeat with that execution's choices."""
    first = item.context
    shared = first.chosen.target_locations
    later = [
        first.but(choices=replace(choices, target_locations=shared))
        for choices in first.chosen.repeats
    ]
    await resolution.follow(first, item.instructions)
    for context in later:
        if item.source.present:
            text = f"{item} is repeated."
            context.game.log(E.ITEM_REPEATED, "keyword.repeat", text, item.source)
            await resolution.follow(context, item.instructions)
