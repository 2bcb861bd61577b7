"""Abilities that read a cost, reduce one or help to pay it."""

from __future__ import annotations

from judge.ask.riftbound.questions.printed.facts import Fact, fact, no, yes
from judge.ask.riftbound.questions.printed.subjects import Subject
from judge.games.riftbound.language.instructions.on_players import Add
from judge.games.riftbound.language.selectors import Filter
from judge.games.riftbound.language.terms import Kind

WHAT_RESOURCES_BUY = {"a_unit": Kind.UNIT, "a_spell": Kind.SPELL, "a_gear": Kind.GEAR}


@fact(
    "Does {it} go by a card's printed cost?",
    "Does {it} go by what was paid for a card?",
    "Does {it} go by the printed cost or by what was paid?",
)
def printed_cost(it: Subject) -> Fact | None:
    if it.has("energy_spent_on/most_spent_on_a_spell"):
        return no("It asks for the Energy that was spent.", "cost.pay")
    limits = (one.max_energy or one.min_energy or one.min_power for one in it.in_effect(Filter))
    why = "Discounts and additional costs do not change a card's cost."
    return yes(why, "cost.printed", is_firm=True) if it.has("energy_of") or any(limits) else None


@fact("Can what {it} adds pay for {bought}?", of="add")
def pays_for(it: Subject) -> Fact | None:
    bought, (add, *more) = it.said["bought"], it.in_effect(Add)
    if more or add.only_in_showdowns or any(one.key == "add_more" for one in it.card.words()):
        return None
    energy, power = bool(add.add.energy), bool(add.add.power or add.add.any_power)
    if bought in ("an_Energy_cost", "a_Power_cost"):
        is_so = energy if bought == "an_Energy_cost" else power
        why = (
            f"It adds {'Energy and Power' if energy == power else 'Energy' if energy else 'Power'}."
        )
        return Fact(is_so, f"{why} Neither stands in for the other.", "cost.energy-and-power")
    if add.only_for is None:
        is_due = power or bought in WHAT_RESOURCES_BUY
        return (
            yes("What it adds can be spent on anything.", "rune-pool.spending") if is_due else None
        )
    why = f"What it adds can be spent only on {it.described(add.only_for)}"
    why += " or its abilities." if add.or_abilities else "."
    if bought in WHAT_RESOURCES_BUY:
        return Fact(WHAT_RESOURCES_BUY[bought] in add.only_for.kinds, why, "golden.only")
    if bought == "Equip":
        return Fact(add.or_abilities and Kind.GEAR in add.only_for.kinds, why, "golden.only")
    return no(why, "golden.only") if bought == "hiding_a_card" else None


@fact("Does {it} reduce the cost of {bought}?", of="discount")
def discounts(it: Subject) -> Fact | None:
    why = "It is for playing cards, and this is not playing one."
    is_for_abilities = any(one.key == "ability_discount" for one in it.card.words())
    return None if is_for_abilities else no(why, "play.meaning")
