"""Measures, modes, other costs and zones, and what changes the damage that a unit takes."""

import pytest

from judge.games.grand_archive.ability_text import Effect
from tests.games.grand_archive.scenes import holds

WALL = "{power: 0, life: 9, as: wall}"
ALLY = "{power: 2, life: 3, as: x}"
STRIKE = "A attacks wall with x, settle"


def plays(ours, steps, theirs=WALL):
    sequence = "".join(f"\n  - {{{step}}}" for step in steps)
    holds(f"board: {{A: {{{ours}}}, B: {{field: [{theirs}]}}}}\nsequence:{sequence}")


@pytest.mark.parametrize(
    "text",
    [
        "[your cards in hand = your cards in memory] [facing east] life +3 to this",
        "[mode 2] deal 1 to second target ally dealt by target ally for each level plus 2",
        "[3 damage of your champion >= 2] banish any number of your cards in graveyard",
        "grant (on banish while in material deck: draw 1) to this through your next turn",
        "add type as beast to target ally with life even while this stays",
    ],
)
def test_an_effect_is_written_as_it_is_read(text):
    assert Effect.from_text(text).to_text() == text


@pytest.mark.parametrize(
    ("effects", "damage"),
    [
        ("suffer 2 combat to enemy allies", 4),
        ("suffer double non-combat to enemy allies", 2),
        ("base power 5 to your allies", 5),
        ("hit with life your allies", 3),
        ("power +1 to your allies for each highest life of all allies", 11),
        ("power +1 to your allies for each level plus 2", 5),
        ("power +1 to your allies during your next turn", 2),
        ("add type as beast to your allies, power +1 to Beast allies", 3),
        ("mill 2, power +1 to your allies for each chosen Fire cards", 3),
        ("deal 1 to enemy allies dealt by your allies for each power of your allies", 4),
    ],
)
def test_an_action_changes_what_an_attack_deals(effects, damage):
    deck = "top_of_deck: [{power: 1, elements: Fire}]"
    expected = f"damage: {damage}" if damage < 9 else "at: graveyard"
    plays(
        f"field: [{ALLY}], hand: [{{effects: [{effects}], as: q}}], {deck}",
        [f"do: [A plays q, settle, {STRIKE}], expect: {{wall: {{{expected}}}}}"],
    )


def test_an_effect_can_wait_for_the_next_turn():
    bonus = "power +3 to your allies for its first attack in your next turn"
    plays(
        f"field: [{ALLY}], hand: [{{effects: {bonus}, as: q}}]",
        [
            f"do: [A plays q, settle, {STRIKE}], expect: {{wall: {{damage: 2}}}}",
            f"do: [A ends the turn, B ends the turn, {STRIKE}], expect: {{wall: {{damage: 5}}}}",
        ],
    )


def test_only_the_next_spell_is_empowered():
    bolt = "subtypes: Spell, effects: deal 1 for each level"
    plays(
        f"hand: [{{effects: empower 2, as: q}}, {{{bolt}, as: r}}, {{{bolt}, as: s}}]",
        [
            "do: [A plays q, settle, A plays r on wall, settle], expect: {wall: {damage: 3}}",
            "do: [A plays s on wall, settle], expect: {wall: {damage: 4}}",
        ],
    )


def test_a_mode_is_among_those_that_suit_the_target():
    modes = '"[mode 1] destroy target weapon", "[mode 2] deal 2", "[mode 3] deal 3"'
    plays(
        f"hand: [{{effects: [{modes}], as: q}}]",
        ["choices: A declines, do: [A plays q on wall, settle], expect: {wall: {damage: 3}}"],
    )


def test_one_of_two_targets_is_enough_to_resolve():
    card = "{effects: [buff 1 to target your ally, deal 2 to second target enemy ally], as: q}"
    plays(
        f"field: [{ALLY}], hand: [{card}, {{effects: banish, as: r}}]",
        ["do: [A plays q on x, A plays r on x, settle], expect: {wall: {damage: 2}}"],
    )


def test_another_cost_stands_in_for_one_that_cannot_be_paid():
    brew = (
        'cost: 5, other_cost: destroy a your ally, on_enter: "[other cost] deal 2 to enemy allies"'
    )
    plays(
        f"field: [{ALLY}], memory: [], hand: [{{type: item, {brew}, as: q}}]",
        ["do: [A plays q, settle], expect: {wall: {damage: 2}, x: {at: graveyard}}"],
    )


def test_an_attack_can_cost_an_instruction():
    plays(
        "field: [{power: 2, life: 2, attack_costs: banish a card in your graveyard, as: x}]",
        ["refused: A attacks wall with x, because: cost"],
    )


def test_abilities_work_from_the_zone_that_they_name():
    ability = "{cost: banish this, effects: deal 1, where: graveyard}"
    trigger = '"on banish while in graveyard: counters +1"'
    plays(
        f"graveyard: [{{power: 1, activated: {ability}, whenever: {trigger}, as: q}}]",
        [
            "do: [A activates q on wall, settle], expect: {wall: {damage: 1}, q: {counters: 1}}",
            "refused: A activates q on wall, because: place",
        ],
    )


def test_shifting_currents_turn_in_the_end_phase():
    plays(
        'currents: north, field: [{power: 1, life: 1, always: "[facing east] grant taunt to this",'
        " as: x}]",
        ["choices: [A accepts, A accepts], do: A ends the turn, expect: {x: {keywords: [taunt]}}"],
    )


@pytest.mark.parametrize(
    ("guard", "expected"),
    [
        ("{type: item, linked_to: wall, keywords: link shield, as: g}", "g: {at: graveyard}"),
        ("{power: 0, life: 20, always: divert your other allies, as: g}", "g: {damage: 9}"),
    ],
)
def test_another_object_takes_the_harm(guard, expected):
    plays(
        "field: [{power: 9, life: 1, as: x}]",
        [f"do: [{STRIKE}], expect: {{wall: {{at: field, damage: 0}}, {expected}}}"],
        f"{WALL}, {guard}",
    )


@pytest.mark.parametrize(
    ("effects", "choices", "damage"),
    [
        ("roll 2, deal 1 to enemy allies for each done", "chance chooses 2, chance chooses 5", 7),
        ('mill 1, "trigger (on done: deal 3 to target enemy ally)"', "", 3),
        ("may deal 1 to enemy allies for each 3 times", "A accepts, A declines, A accepts", 2),
        ('"instead (on damaged: draw 1) to enemy allies", deal 4 to enemy allies', "", 0),
        ("deal 2 to enemy allies, deal 2 to enemy allies for each dealt minus 1", "", 5),
        ("reduce 1 to enemy allies, deal 2 to enemy allies once for each all champions", "", 2),
        ("glimpse 2", "A accepts", 5),
        (
            "glimpse 2, mill 1, deal 1 to enemy allies for each chosen Astra cards",
            "A declines, A chooses star",
            0,
        ),
    ],
)
def test_an_action_deals_damage_in_steps(effects, choices, damage):
    star = (
        'keywords: starcalling 0, elements: Astra, effects: "[starcalled] deal 5 to enemy allies"'
    )
    plays(
        f"hand: [{{effects: [{effects}], as: q}}], top_of_deck: [{{{star}, as: star}}]",
        [f"choices: [{choices}], do: [A plays q, settle], expect: {{wall: {{damage: {damage}}}}}"],
    )


def test_an_item_is_an_ally_only_for_the_turn():
    plays(
        "field: [{activated: {effects: become ally 3/3 to this}, as: x}]",
        [
            f"do: [A activates x, settle, {STRIKE}], expect: {{wall: {{damage: 3}}}}",
            "do: A ends the turn, expect: {x: {power: none}}",
        ],
    )


def test_counters_are_there_as_an_ally_enters():
    plays(
        "hand: [{power: 0, life: 0, enters_with: buff 2, as: x}]",
        ["do: [A plays x, resolve], expect: {x: {at: field, life: 2}, game: {stack: 0}}"],
    )


def test_a_cascade_ability_moves_on_each_time():
    effects = '["[cascade = 1] deal 1", "[cascade = 2] deal 3"]'
    use = "A activates x on wall, settle"
    plays(
        f"field: [{{activated: {{effects: {effects}}}, as: x}}]",
        [f"do: [{use}, {use}, A activates x, settle], expect: {{wall: {{damage: 4}}}}"],
    )
