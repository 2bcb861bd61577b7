"""Abilities that change costs, in English."""

from __future__ import annotations

from typing import assert_never

from judge.games.riftbound.english import amounts, clauses, nouns
from judge.games.riftbound.english.grammar import phrase
from judge.games.riftbound.english.voice import Voice
from judge.games.riftbound.language.abilities import on_costs as word
from judge.games.riftbound.language.selectors import Filter

COST_PARTS = {
    None: "the cost",
    word.CostPart.OPTIONAL_COSTS: "each optional additional cost",
    word.CostPart.REPEAT_COSTS: "each Repeat cost",
}


def on_cost(text: word.OnCost, voice: Voice) -> str:
    match text:
        case word.MoveCost():
            price, where = amounts.price(text.move_cost, voice), nouns.place("to", text.to, voice)
            what = (
                "for each unit after the first to move several at once"
                if text.per_further_unit
                else "to move one or more units"
            )
            return f"{voice.player(text.player)} must pay {price} {what} {where}"
        case word.Discount(minimum=least):
            price = " or ".join(
                amounts.price(one, voice) for one in (text.discount, text.or_) if one
            )
            part = COST_PARTS[text.only]
            floor = f", to a minimum of {least} Energy" if least else ""
            aimed = (
                text.targeting and f"if a player aims it at {nouns.objects(text.targeting, voice)}"
            )
            player = text.by and f"for {voice.player(text.by)}"
            played = phrase(
                nouns.every(text.of, voice), text.to and nouns.place("to", text.to, voice)
            )
            how = f"{'may be' if text.may else 'is'} reduced by {price}{floor}"
            return phrase(part, player, "to play", played, how, aimed)
        case word.CostIncrease():
            cards = phrase(nouns.every(text.of, voice), text.with_reaction and "with Reaction")
            price = amounts.price(text.cost_increase, voice)
            return f"the cost to play {cards} is increased by {price}"
        case word.AbilityDiscount():
            return _ability_discount(text, voice)
        case word.IgnoreDeflect(ignore_deflect=scope):
            aimed = "whatever targets" if isinstance(scope, Filter) else None
            return phrase("ignore Deflect while paying for", aimed, nouns.objects(scope, voice))
        case word.AlternativeCost():
            price = amounts.price(text.alternative_cost, voice)
            source = text.from_trash and f"from {voice.your} trash"
            return phrase(voice.me, "may be played", source, f"for {price} in place of its cost")
        case word.HideFor():
            price = amounts.price(text.hide_for, voice)
            return f"{voice.you} may hide cards for {price} instead of the usual cost"
        case word.Flow(flow=cost):
            price = "its own cost" if isinstance(cost, word.OwnCost) else amounts.price(cost, voice)
            return nouns.stating(voice, text.of, "have Flow for", price)
        case word.PlayIgnoring():
            card = nouns.objects(text.of, voice)
            return f"{voice.you} may play {card}, {clauses.IGNORING[text.play_ignoring]}"
    assert_never(text)


def _ability_discount(text: word.AbilityDiscount, voice: Voice) -> str:
    prices = (amounts.price(one, voice) for one in (text.ability_discount, text.or_) if one)
    return phrase(
        "the cost of",
        "each turn's first" if text.first_each_turn else "each",
        "Empower" if text.only_empower else "activated",
        f"ability of {nouns.every(text.of, voice)} is reduced by",
        " or ".join(prices),
    )
