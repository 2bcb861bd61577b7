"""What an amount comes to at this moment. Information that is gone is None, never 0."""

from __future__ import annotations

from math import prod
from typing import assert_never

from judge.games.riftbound.language.abilities.passives import VictoryScore
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.language.selectors import (
    Amount,
    DamageOn,
    EnergyOf,
    EnergySpentOn,
    KeywordValue,
    MightBonusOf,
    MightOf,
    NumberOf,
    NumberOfTimes,
    PointsOf,
    PowerOf,
    Product,
    Quantity,
    Sum,
    TagsAmong,
    TotalMightOf,
    TurnsOf,
)
from judge.games.riftbound.language.terms import Reference
from judge.games.riftbound.model.items import Context
from judge.games.riftbound.model.state import Game
from judge.games.riftbound.model.switches import Switch
from judge.games.riftbound.queries import abilities, layers, occasions, referents


def amount(context: Context, value: Amount) -> int | None:
    match value:
        case int():
            return value
        case MightOf(might_of=selector):
            units = referents.objects(context, selector)
            return max((referents.might_of(context.game, unit) for unit in units), default=None)
        case EnergyOf(energy_of=reference):
            return next(
                (one.card.energy or 0 for one in referents.objects(context, reference)), None
            )
        case MightBonusOf(might_bonus_of=worn):
            return sum(one.card.might_bonus or 0 for one in referents.objects(context, worn))
        case NumberOf(number_of=selector):
            return len(referents.objects(context, selector))
        case PointsOf(points_of=who):
            whose = referents.player(context, who)
            return whose.points if whose else None
        case TurnsOf(turns_of=who):
            whose = referents.player(context, who)
            return whose.turns if whose else None
        case DamageOn(damage_on=damaged):
            return next((unit.damage for unit in referents.objects(context, damaged)), None)
        case Sum(sum=terms) | Product(product=terms):
            known = [term for one in terms if (term := amount(context, one)) is not None]
            combine = sum if isinstance(value, Sum) else prod
            return combine(known) if len(known) == len(terms) else None
        case PowerOf(power_of=reference):
            return next(
                (one.card.power or 0 for one in referents.objects(context, reference)), None
            )
        case KeywordValue(keyword_value=name, of=reference):
            bearers = referents.objects(context, reference)
            return next((layers.keyword(context.game, one, name) for one in bearers), None)
        case NumberOfTimes(number_of_times=event):
            return occasions.times_this_turn(context, event)
        case TotalMightOf(total_might_of=group):
            return sum(
                referents.might_of(context.game, unit) for unit in referents.objects(context, group)
            )
        case TagsAmong(tags_among=group):
            tags = {
                tag
                for obj in referents.objects(context, group)
                for tag in layers.tags(context.game, obj)
            }
            return len(tags.intersection(group.tag or tags))
        case EnergySpentOn(energy_spent_on=reference):
            items = (card.played_as for card in referents.objects(context, reference))
            return next((item.energy_spent for item in items if item), None)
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
