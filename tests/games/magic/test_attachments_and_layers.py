"""Auras, Equipment, ward, the layers, and what else changes a combat from outside."""

import pytest

from tests.games.magic.matches import creature, holds, spell

AURA = "{as: aura, colors: red, enchant: target creature, abilities: {modify: attached, power: 2}}"
BLADE = "{as: blade, equip: 1, abilities: {modify: attached, power: 1}}"


def test_an_aura_goes_with_its_creature_and_an_equipment_stays():
    holds(
        f"battlefield: [2/2 as x, {BLADE}], hand: [{AURA}, Unsummon]",
        "",
        "do: [A casts aura on x, resolve, A activates blade, resolve], expect: {x: {power: 5}}",
        "do: A attacks with x",
        "refused: A activates blade, because: timing, do: [A casts Unsummon on x, resolve], "
        "expect: {aura: {at: graveyard}, blade: {at: battlefield, attached_to: none}}",
    )


@pytest.mark.parametrize(
    "order", ["resolve, A casts ward on x, resolve", "A casts ward on x, settle"]
)
def test_protection_sheds_an_aura_or_stops_its_spell(order):
    ward = spell("ward", "modify: target creature, gains: protection from red")
    step = f"do: [A casts aura on x, {order}], expect: {{aura: {{at: graveyard}}, x: {{power: 2}}}}"
    holds(f"battlefield: [2/2 as x], hand: [{AURA}, {ward}]", "", step)


@pytest.mark.parametrize(
    ("ward", "mana", "choice", "expected"),
    [
        ("ward 2", "RR", "", "x: {damage: 0}, events: {countered: 1}"),
        ("ward 2", "RRR", "A accepts", "x: {damage: 3}"),
        ("ward 3 life", "R", "A accepts", "x: {damage: 3}, A: {life: 17}"),
    ],
)
def test_ward(ward, mana, choice, expected):
    step = f"do: [A casts Lightning Bolt on x, settle], choices: [{choice}], expect: {{{expected}}}"
    holds(f"hand: [Lightning Bolt], mana: {mana}", f"battlefield: [4/4 with {ward} as x]", step)


def test_the_layers_keep_their_order_whatever_the_order_of_the_spells():
    switch = spell("switch", "modify: target creature, switch: true")
    frog = spell("frog", "modify: target creature, base_power: 0, base_toughness: 1")
    blank = spell("void", "modify: target creature, loses_abilities: true")
    lord = creature("lord", "1/1", "modify: {each: creature, other: true}, power: 2, gains: flying")
    holds(
        f"battlefield: [5/5 as x, {lord}], hand: [{switch}, {frog}, {blank}]",
        "",
        "do: [A casts switch on x, resolve, A casts frog on x, resolve], "
        "expect: {x: {power: 1, toughness: 2, flying: true}}",
        "do: [A casts void on lord, resolve], expect: {x: {at: graveyard}}",
    )


@pytest.mark.parametrize(
    ("ability", "expected"),
    [
        ("redirect: all damage, to: you, onto: self", "B: {life: 20}, y: {damage: 5}"),
        ("prevent: combat damage, to: you, all_but: 1", "B: {life: 18}"),
        ("increase: combat damage, plus: 2", "B: {life: 11}"),
        (
            "prevent: all damage, to: you, then: {counters: 1, times: that much, to: self}",
            "B: {life: 20}, y: {counters: 5}",
        ),
        (
            "prevent: all damage, to: you, then: {damage: that much, to: the other}",
            "x: {at: graveyard}, z: {damage: 2}",
        ),
        (
            "when: deals combat damage to a player, who: {each: creature}, one_or_more: true, "
            "do: {draw: 1}",
            "B: {hand: 1}",
        ),
    ],
)
def test_two_unblocked_attackers(ability, expected):
    step = f"do: [A attacks with x and z, settle], expect: {{{expected}}}"
    holds(
        "battlefield: [3/3 as x, 2/3 as z]", f"battlefield: [{creature('y', '0/9', ability)}]", step
    )


def test_a_creature_swapped_in_attacks_what_the_other_did():
    ninjutsu = (
        "pay: 0, from_hand: true, returning: {each: creature, that: is unblocked}, "
        "do: {put: self, tapped: true, attacking: the same}"
    )
    holds(
        f"battlefield: [1/1 as x], hand: [{creature('ninja', '3/2', ninjutsu)}]",
        "battlefield: [{loyalty: 5, as: walker}]",
        "do: A attacks walker with x",
        "refused: A activates ninja, because: cost, "
        "do: [B blocks nothing, A activates ninja, settle], "
        "expect: {x: {at: hand}, walker: {loyalty: 2}}",
    )


def test_what_phases_out_leaves_combat_and_comes_back_with_its_aura():
    fade = spell("fade", "phase_out: target creature")
    holds(
        f"battlefield: [2/2 as x, {{attached_to: x, as: aura}}], hand: [{fade}]",
        "",
        "do: [A attacks with x, A casts fade on x, settle], expect: {B: {life: 20}}",
        "do: [A ends the turn, B ends the turn], expect: {aura: {attached_to: x, at: battlefield}}",
    )


def test_combat_damage_takes_the_monarchy():
    holds(
        "battlefield: [2/2 with renown 1 and mobilize 1 as x]",
        f"hand: [{spell('crown', 'monarch: you')}]",
        "do: [A passes, B casts crown, resolve, A attacks with x, settle], "
        "expect: {game: {monarch: A}, x: {counters: 1}, B: {life: 17}}",
        "do: A ends the turn, expect: {A: {hand: 1, creatures: 1}}",
    )


def test_the_optional_costs_of_an_attack():
    exerts = "can: be exerted as it attacks}, {when: is exerted, do: {modify: self, power: 1}"
    holds(
        f"battlefield: [{creature('x', '1/1', exerts)}, 2/2 with enlist as y, 4/4 as z]",
        "",
        "do: [A attacks with x and y, settle], choices: [A accepts, A chooses z], "
        "expect: {B: {life: 12}}",
        "do: [A ends the turn, B ends the turn], expect: {x: {tapped: true}, z: {tapped: false}}",
    )
