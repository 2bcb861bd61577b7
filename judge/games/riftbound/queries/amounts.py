"""What an amount comes to at this moment. Information that is gone is None, never 0."""

from __future__ import annotations

from functools import partial
from math import prod
from typing import assert_never

from judge.games.riftbound.language import selectors as word
from judge.games.riftbound.language.abilities.passives import VictoryScore
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.language.selectors import Amount, Quantity
from judge.games.riftbound.language.terms import Reference
from judge.games.riftbound.model.items import Context
from judge.games.riftbound.model.state import Game
from judge.games.riftbound.model.switches import Switch
from judge.games.riftbound.queries import abilities, layers, occasions, referents


def amount(context: Context, value: Amount) -> int | None:
    if isinstance(value, int):
        return value
    game, objects = context.game, partial(referents.objects, context)
    match value:
        case word.MightOf(might_of=units):
            return max((referents.might_of(game, unit) for unit in objects(units)), default=None)
        case word.TotalMightOf(total_might_of=units):
            return sum(referents.might_of(game, unit) for unit in objects(units))
        case word.MightBonusOf(might_bonus_of=worn):
            return sum(one.card.might_bonus or 0 for one in objects(worn))
        case word.EnergyOf(energy_of=cards):
            return next((one.card.energy or 0 for one in objects(cards)), None)
        case word.PowerOf(power_of=cards):
            return next((one.card.power or 0 for one in objects(cards)), None)
        case word.EnergySpentOn(energy_spent_on=cards):
            items = (card.played_as for card in objects(cards))
            return next((item.energy_spent for item in items if item), None)
        case word.DamageOn(damage_on=damaged):
            return next((unit.damage for unit in objects(damaged)), None)
        case word.KeywordValue(keyword_value=name, of=bearers):
            return next((layers.keyword(game, one, name) for one in objects(bearers)), None)
        case word.NumberOf(number_of=group):
            return len(objects(group))
        case word.TagsAmong(tags_among=group):
            tags = {tag for obj in objects(group) for tag in layers.tags(game, obj)}
            return len(tags.intersection(group.tag or tags))
        case word.PointsOf(points_of=who):
            whose = referents.player(context, who)
            return whose.points if whose else None
        case word.TurnsOf(turns_of=who):
            whose = referents.player(context, who)
            return whose.turns if whose else None
        case word.Sum(sum=terms) | word.Product(product=terms):
            known = [term for one in terms if (term := amount(context, one)) is not None]
            combine = sum if isinstance(value, word.Sum) else prod
            return combine(known) if len(known) == len(terms) else None
        case word.NumberOfTimes(number_of_times=event):
            return occasions.times_this_turn(context, event)
        case Quantity():
            return _quantity(context, value)
    assert_never(value)


def _quantity(context: Context, quantity: Quantity) -> int | None:
    match quantity:
        case Quantity.MOST_SPENT_ON_A_SPELL:
            spent = context.game.turn.spent_on_spells
            return max((energy for who, energy in spent if who is context.you), default=0)
        case Quantity.THAT_MUCH:
            return context.that_much
        case Quantity.PLAYERS_WHO_DID:
            return context.players_who_did
        case Quantity.TIMES_EMPOWERED:
            return next((me.empowered for me in referents.objects(context, Reference.ME)), None)
        case Quantity.EXCESS_DAMAGE:
            combat = context.game.combat
            return combat.excess_damage.get(context.controller, 0) if combat else 0
        case Quantity.POINTS_FROM_HOLDING:
            turn = context.game.turn
            return turn.points_from_holding if turn.player is context.you else 0
        case Quantity.POWER_SPENT:
            return context.game.turn.power_spent[context.controller]
        case Quantity.CARDS_PLAYED | Quantity.SPELLS_PLAYED:
            counted = context.game.follows(Switch.COUNTERED_CARD_COUNTS_AS_PLAYED)
            record = context.game.turn.finalized if counted else context.game.turn.resolved
            types = [piece.card.type for who, piece in record if who is context.controller]
            return len(types) if quantity is Quantity.CARDS_PLAYED else types.count(CardType.SPELL)
        case Quantity.VICTORY_SCORE:
            return victory_score(context.game)
    assert_never(quantity)


def is_between(context: Context, value: int, least: Amount | None, most: Amount | None) -> bool:
    """A limit that is not given is met, and one whose information is gone is not."""
    low = value if least is None else amount(context, least)
    high = value if most is None else amount(context, most)
    return low is not None and high is not None and low <= value <= high


def victory_score(game: Game) -> int:
    return game.mode.victory_score + sum(
        one.text.victory_score for one in abilities.active(game, VictoryScore)
    )
