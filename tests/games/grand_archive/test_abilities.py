"""Activated abilities, options, links, loading, and effects that last for one attack."""

import pytest

from judge.games.grand_archive.ability_text import Effect
from tests.games.grand_archive.scenes import holds

ALLY = "{power: 1, life: 1, as: x}"


@pytest.mark.parametrize(
    "text",
    [
        "[class bonus] [if not done] may banish two your Fire/Water cards in graveyard",
        "[2+ enemy rested allies] power +1 to your other non-Human allies for each level",
        "grant (on hit: [if prepared] draw 1; recover 1 for each damage) to this for its attacks",
        "prevent 2 (on prevent: deal 1 to the hit object) to up to two target units with life 3-",
        "prevent next 2 combat from ally to up to one target unit with taunt",
    ],
)
def test_an_effect_is_written_as_it_is_read(text):
    assert Effect.from_text(text).to_text() == text


def test_a_bonus_for_the_next_attack_is_spent_by_it():
    holds(f"""
board:
  A:
    field:
      - {ALLY}
      - activated: {{cost: rest this, effects: power +2 to target ally for its next attack}}
        as: horn
    hand: [{{effects: wake, as: rally}}]
sequence:
  - do: [A activates horn on x, resolve]
    expect: {{x: {{power: 1}}}}
  - refused: A activates horn on x
    because: cost
    do: [A attacks B's champion with x, settle, A plays rally on x, resolve]
  - do: [A attacks B's champion with x, settle]
    expect: {{B's champion: {{damage: 4}}}}
""")


@pytest.mark.parametrize(
    ("graveyard", "choice", "damage"), [("Fire", "A accepts", 3), ("Wind", "", 1)]
)
def test_an_option_needs_its_cost(graveyard, choice, damage):
    holds(f"""
board:
  A:
    field:
      - power: 1
        life: 1
        as: x
        on_attack: [may banish a Fire card in your graveyard, "[if done] power +2 to this"]
    graveyard: [{{effects: wake, elements: {graveyard}}}]
sequence:
  - do: [A attacks B's champion with x, settle]
    choices: [{choice}]
    expect: {{B's champion: {{damage: {damage}}}}}
""")


def test_a_gun_attacks_only_with_what_is_loaded_into_it():
    holds("""
board:
  A:
    field:
      - {power: 1, durability: 2, subtypes: Gun, as: gun}
      - {type: item, regalia: true, power: 2, keywords: renewable, as: shot,
         activated: {effects: load}}
sequence:
  - refused: A attacks B's champion with gun
    because: forbidden
    do: [A activates shot on gun, resolve, A attacks B's champion with gun, settle]
    expect: {B's champion: {damage: 3}, shot: {at: material_deck}}
""")


def test_a_prepared_attack_card_returns_from_the_graveyard():
    holds("""
board:
  A:
    champion: {preparation: 1}
    hand:
      - {power: 1, keywords: prepare 1, as: cut,
         on_hit: ["[if prepared] return this", wake the attacker]}
sequence:
  - do: [A plays cut on B's champion, settle]
    choices: A accepts
    expect: {cut: {at: hand}, A's champion: {rested: false, preparation: 0}}
""")


def test_a_link_ends_with_what_it_is_linked_to_and_a_toll_is_owed_only_there():
    holds(f"""
board:
  A: {{field: [{ALLY}, {{power: 3, life: 1, as: y}}], hand: [blank], memory: []}}
  B:
    field:
      - {{life: 1, as: z}}
      - {{linked_to: z, as: charm,
         always: [life +1 to the linked object, toll 1 to the linked object]}}
sequence:
  - do: [A attacks z with x, settle]
    expect: {{z: {{life_left: 1}}, A: {{memory: 1}}}}
  - refused: A attacks z with y
    because: cost
    do: [A ends the turn, B ends the turn, A attacks z with y, settle]
    expect: {{charm: {{at: graveyard}}}}
""")


def test_an_ally_that_comes_back_ephemeral_dies_only_once():
    holds("""
board:
  A: {field: [{power: 1, life: 1, count: 2}]}
  B: {field: [{life: 1, on_death: [enter, ephemeral], as: ghost}]}
sequence:
  - do: [A attacks ghost with ally 1, settle]
    expect: {ghost: {at: field}}
  - do: [A attacks ghost with ally 2, settle]
    expect: {ghost: {at: banishment}, events: {unit_died: 0}}
""")


def test_an_item_transforms_once_and_others_notice_the_activation():
    holds("""
board:
  A:
    field:
      - {activated: {effects: transform, once: true}, as: x,
         back: {type: ally, power: 3, life: 3, activated: {effects: transform, once: true}}}
      - {whenever: "on activate of your objects: counters +1", as: y}
sequence:
  - do: [A activates x, settle, A attacks B's champion with x, settle]
    expect: {B's champion: {damage: 3}, y: {counters: 1}}
  - refused: A activates x
    because: forbidden
""")


def test_only_its_kind_performs_a_command_and_commanded_will_is_its_own_power():
    holds(f"""
board:
  A:
    field: [{ALLY}, {{power: 1, life: 1, subtypes: Chessman, keywords: commanded will 2, as: y}}]
    hand: [{{power: 2, keywords: command, performer: Chessman allies, as: order}}]
sequence:
  - refused: A plays order on B's champion with x
    because: cost
    do: [A plays order on B's champion with y, resolve]
    expect: {{y: {{power: 3}}, game: {{attack_power: 5}}}}
""")


def test_static_abilities_work_from_a_lineage_or_banishment_only_where_they_say_so():
    holds(f"""
board:
  A:
    field: [{ALLY}]
    banishment: [{{life: 1, always: ["[banished] power +1 to your allies", life +1 to all allies]}}]
    hand: [{{effects: join lineage target champion, always: life -2 to the linked object, as: hex}}]
sequence:
  - do: [A plays hex on B's champion, resolve]
    expect: {{B's champion: {{life: 18}}, x: {{power: 2, life: 1}}}}
""")


def test_an_ally_wields_only_the_kind_that_it_may_and_counts_round_down():
    holds(
        """
board:
  A:
    field:
      - {power: 1, life: 1, always: wield from sword, as: x}
      - {power: 1, durability: 7, subtypes: Sword, as: sword,
         always: power +1 to this for each 3 durability}
      - {power: 1, durability: 1, as: club}
sequence:
  - refused: A attacks B's champion with x wielding club
    because: forbidden
    do: [A attacks B's champion with x wielding sword, settle]
    expect: {B's champion: {damage: 4}}
""",
        assuming=["ally-wields-by-permission"],
    )


def test_an_action_goes_on_while_one_of_its_targets_is_left():
    holds(f"""
board:
  A: {{hand: [{{effects: deal 1 to two target allies, as: volley}}]}}
  B: {{field: [{ALLY}, {{life: 1, as: y}}], hand: [{{effects: return, as: retreat}}]}}
sequence:
  - do: [A plays volley on x and y, A passes, B plays retreat on x, settle]
    expect: {{x: {{at: hand}}, y: {{at: graveyard}}}}
""")
