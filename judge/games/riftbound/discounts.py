"""Which discounts apply to a card that is being played."""

from __future__ import annotations

from collections.abc import Callable

from judge.games.riftbound import abilities, cost_changes, naming, referents
from judge.games.riftbound.items import Ability, Context
from judge.games.riftbound.language.abilities import Discount


def _offered(context: Context) -> list[Ability[Discount]]:
    card, location = context.source, context.chosen.location
    return [
        one
        for one in abilities.bearing_on(context, Discount)
        if referents.covers(one.context, one.text.of, card)
        and cost_changes.is_aimed_at(context, one.context, one.text.targeting)
        and (not one.text.by or referents.player(one.context, one.text.by) is context.controller)
        and (not one.text.to or location in referents.locations(one.context, one.text.to, card))
    ]


async def choose(context: Context, bill: Callable[[], object]) -> tuple[Ability[Discount], ...]:
    """The optional ones. A player takes each that saves them something, unless they decline."""
    question = f"Does {context.controller} pay less for {context.source}?"
    return tuple(
        [
            one
            for one in _offered(context)
            if one.text.may and bill()
            if await naming.may(one.context, question, "cost.discount", presumed=True)
        ]
    )


def applying(context: Context) -> list[Ability[Discount]]:
    return [*(one for one in _offered(context) if not one.text.may), *context.chosen.discounts]
