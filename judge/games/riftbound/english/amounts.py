"""Amounts, prices and keywords in English."""

from __future__ import annotations

from typing import assert_never

from judge.games.riftbound.english import nouns, occasions
from judge.games.riftbound.english.grammar import phrase, possessive
from judge.games.riftbound.english.voice import Voice
from judge.games.riftbound.language import selectors as word
from judge.games.riftbound.language.keywords import Keyword
from judge.games.riftbound.language.selectors import Amount, Price, Product, Quantity
from judge.games.riftbound.language.terms import Reference
from judge.names import series

QUANTITIES = {
    Quantity.THAT_MUCH: "the amount paid",
    Quantity.PLAYERS_WHO_DID: "the number of players who did",
    Quantity.TIMES_EMPOWERED: "the number of times that {me} is Empowered",
    Quantity.POINTS_FROM_HOLDING: "the points that {you} scored from holding this turn",
    Quantity.POWER_SPENT: "the Power that {you} have spent this turn",
    Quantity.CARDS_PLAYED: "the number of cards that {you} have played this turn",
    Quantity.VICTORY_SCORE: "the Victory Score",
    Quantity.EXCESS_DAMAGE: "the excess damage that {you} assigned in this combat",
    Quantity.MOST_SPENT_ON_A_SPELL: (
        "the most Energy that {you} have spent to play one spell this turn"
    ),
    Quantity.SPELLS_PLAYED: "the number of spells that {you} have played this turn",
}


def amount(value: Amount, voice: Voice) -> str:
    match value:
        case int():
            return str(value)
        case Quantity():
            return voice.say(QUANTITIES[value])
        case word.EnergyOf():
            return voice.trait("printed Energy cost", value.energy_of)
        case word.MightOf(might_of=units):
            if nouns.is_many(units, voice):
                return f"the highest Might among {nouns.objects(units, voice)}"
            if isinstance(units, Reference) and units is not Reference.KILLED:
                return voice.trait("Might", units)
            return f"the Might of {nouns.objects(units, voice)}"
        case word.EnergySpentOn():
            return f"the Energy spent to play {voice.reference(value.energy_spent_on)}"
        case word.TotalMightOf():
            return f"the total Might of {nouns.objects(value.total_might_of, voice)}"
        case word.TagsAmong(tags_among=group):
            tags = phrase("the number of", group.tag and "those", "tags found among")
            return f"{tags} {nouns.described(group, voice, many=True)}"
        case word.MightBonusOf():
            return f"the printed Might bonuses of {nouns.objects(value.might_bonus_of, voice)}"
        case word.NumberOf():
            return f"the number of {nouns.described(value.number_of, voice, many=True)}"
        case word.PointsOf():
            return f"{possessive(voice.player(value.points_of))} score"
        case word.TurnsOf():
            return f"the number of turns begun by {voice.player(value.turns_of)}"
        case word.DamageOn():
            return f"the damage marked on {voice.reference(value.damage_on)}"
        case Product():
            return " times ".join(amount(factor, voice) for factor in value.product)
        case word.PowerOf():
            return voice.trait("printed Power cost", value.power_of)
        case word.KeywordValue():
            return voice.trait(value.keyword_value.title(), value.of)
        case word.NumberOfTimes():
            return f"the number of times that {occasions.happened(value.number_of_times, voice)}"
        case word.Sum():
            return phrase(*(_term(term, voice) for term in value.sum)).removeprefix("plus ")
    assert_never(value)


def _term(term: Amount, voice: Voice) -> str:
    return f"minus {-term}" if isinstance(term, int) and term < 0 else f"plus {amount(term, voice)}"


def so_much(value: Amount, noun: str, voice: Voice) -> str:
    if isinstance(value, int):
        return f"{value} {noun}"
    return f"{noun} equal to {amount(value, voice)}"


def might_change(value: Amount, minimum: int | None, voice: Voice) -> str:
    if isinstance(value, Product) and len(value.product) == 2 and value.product[0] == -1:
        return might_change(value.product[1], minimum, voice).replace("extra", "less", 1)
    change = f"{value:+} Might" if isinstance(value, int) else so_much(value, "extra Might", voice)
    return phrase(change, minimum is not None and f"(to a minimum of {minimum})")


def price(cost: Price, voice: Voice) -> str:
    domains = series((domain.title() for domain in voice.domains), "or")
    parts = (
        cost.energy and so_much(cost.energy, "Energy", voice),
        cost.power and so_much(cost.power, phrase(domains, "Power"), voice),
        cost.any_power and so_much(cost.any_power, "Power of any domain", voice),
    )
    return series(part for part in parts if part) or "0 Energy"


def keyword(one: Keyword) -> str:
    return phrase(one.keyword.title(), one.value != 1 and str(one.value))


def valued(value: Amount | None, voice: Voice) -> str:
    """What follows keywords whose number is worked out."""
    return "" if value is None else f"equal to {amount(value, voice)}"
