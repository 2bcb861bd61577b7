"""Repeat: an optional cost for which a spell's instructions are executed again."""

from __future__ import annotations

from dataclasses import replace

from judge.games.riftbound import abilities, referents, resolution
from judge.games.riftbound.events import E
from judge.games.riftbound.items import ChainItem, Choices, Context
from judge.games.riftbound.language.abilities.on_costs import (
    AdditionalCost,
    Repeat,
    RepeatForItsCost,
)
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.language.instructions import Cost
from judge.games.riftbound.language.instructions.on_players import Pay
from judge.games.riftbound.language.selectors import Price
from judge.games.riftbound.language.terms import word
from judge.games.riftbound.objects import GameObject

# What a line calls each of a spell's Repeat costs, the printed ones first.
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
    printed = (Pay(pay=Price(energy=card.card.energy or 0, power=card.card.power or 0)),)
    found: list[tuple[tuple[Cost, ...], GameObject]] = [
        (ability.text.repeat, ability.context.printed_on)
        for ability in abilities.bearing_on(context, Repeat)
        if referents.covers(ability.context, ability.text.of, card)
    ]
    found += [
        (printed, card)
        for ability in abilities.bearing_on(context, RepeatForItsCost)
        if referents.covers(ability.context, ability.text.repeat_for_its_cost, card)
    ]
    return [
        RepeatCost(additional_cost=cost, may=True, name=name, printed_on=printed_on)
        for name, (cost, printed_on) in zip(NAMES, found, strict=False)
    ]


def times(choices: Choices) -> int:
    """How many further executions have been paid for."""
    return sum(isinstance(cost, RepeatCost) for cost in choices.additional_costs)


async def execute(item: ChainItem) -> None:
    """Follow an item's instructions, then again for each Repeat with that execution's choices."""
    first = item.context
    shared = first.chosen.target_locations
    later = [
        replace(first, choices=replace(choices, target_locations=shared))
        for choices in first.chosen.repeats
    ]
    await resolution.follow(first, item.instructions)
    for context in later:
        if item.source.present:
            text = f"{item} is repeated."
            context.game.log(E.ITEM_REPEATED, "keyword.repeat", text, item.source)
            await resolution.follow(context, item.instructions)
