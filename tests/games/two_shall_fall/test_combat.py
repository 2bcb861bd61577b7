from datetime import date

import pytest

from tests.games.two_shall_fall.playing import holds, judged

FIGHT = {"attack", "damage", "reaction-strike"}


def duel(attacker, target, *steps, **more):
    return holds(f"{{as: x, at: a1, {attacker}}}", f"{{as: y, at: b1, {target}}}", *steps, **more)


@pytest.mark.parametrize(
    "line", ["A attacks y with x", "A attacks with x on y", "x attacks y", "x attacks"]
)
def test_the_ways_to_write_an_attack(line):
    assert duel("atk: 2", "", f"do: {line}, expect: {{y: {{hp: 3}}}}") == FIGHT


def test_an_unanswered_reaction_branches():
    finding = judged(
        "{as: x, at: a1}", "{as: y, at: b1}", "do: x attacks y, expect: {x: {damage: 1}}"
    )
    assert (finding.verdict, finding.outcome.shown.branch) == ("refuted", ("B declines for y",))


def test_a_first_striker_that_waits_can_still_strike_after_the_hit():
    expected = "expect: {x: {at: dead}, y: {damage: 1}}"
    step = f"choices: [B declines, B accepts], do: x attacks y, {expected}"
    duel("hp: 1", "traits: first strike", step)


def test_first_strike_needs_the_attacker_in_range():
    step = "do: x attacks y, expect: {x: {damage: 0}, events: {reaction_barred: 1}}"
    holds("{as: x, at: a1, kind: ranged}", "{as: y, at: c1, traits: first strike}", step)


def test_armour_can_carry_an_attacker_through_a_first_strike():
    step = "choices: B accepts, do: x attacks y, expect: {x: {hp: 1, markers: 0}, y: {damage: 1}}"
    duel("hp: 2, traits: armoured 2", "atk: 3, traits: first strike", step)


def test_first_strike_answers_each_attack_of_rapid_fire():
    duel(
        "hp: 4, traits: rapid fire",
        "atk: 2, traits: first strike",
        "choices: [B accepts, B accepts], do: [x attacks y, x attacks y]",
        "expect: {x: {at: discard}, y: {damage: 1}}",
    )


def test_killing_an_inspirer_weakens_the_next_reaction():
    holds(
        "{as: x, at: a1, atk: 2, traits: rapid fire}",
        "{as: y, at: b1}, {as: z, at: a2, hp: 2, traits: inspiring 3}",
        "expect: {y: {atk: 4}}",
        "choices: B accepts for y, do: [x attacks z, x attacks y], expect: {x: {damage: 1}}",
    )


@pytest.mark.parametrize(
    "between",
    [
        "z moves to a4",
        "A places new at e5",
        "A ends the turn, B ends the turn, x attacks y, x attacks y",
    ],
)
def test_a_second_attack_cannot_be_saved_up(between):
    holds(
        "{as: x, at: a1, kind: ranged, traits: rapid fire}, {as: z, at: a3}",
        "{as: y, at: c1}",
        f"do: [x attacks y, {between}]",
        "refused: x attacks y, because: cost",
        hand="{as: new}",
    )


def test_a_defender_does_not_stop_the_second_attack_of_rapid_fire():
    holds(
        "{as: x, at: a1, kind: ranged, traits: rapid fire}",
        "{as: y, at: c1}, {as: z, at: d1, traits: defender}",
        "choices: B accepts for z, do: [x attacks y, x attacks y]",
        "expect: {y: {at: d1, damage: 1}, z: {at: c1, damage: 1, defended: true}}",
    )


def test_a_swap_can_take_the_first_target_out_of_reach():
    holds(
        "{as: x, at: a1, traits: rapid fire}",
        "{as: y, at: b1}, {as: z, at: c1, traits: defender}",
        "choices: B chooses z, do: x attacks y",
        "refused: x attacks y, because: target",
    )


def test_several_defenders_are_one_choice():
    archer = "{as: x, at: a1, kind: ranged}"
    guards = "{as: y, at: c1}, {at: d1, traits: defender}, {at: c2, traits: defender}"
    step = "do: x attacks y, expect: {events: {damage_dealt: 1}}"
    assert judged(archer, guards, step).outcome.branches == 3
    declined = "choices: B declines, do: x attacks y, expect: {y: {damage: 1}}"
    holds(archer, guards, f"refused: B chooses x, because: choice, {declined}")


@pytest.mark.parametrize("others", ["", ", {at: c2, traits: defender}"])
@pytest.mark.parametrize(
    ("answer", "at"),
    [("chooses z", "c1"), ("accepts for z", "c1"), ("chooses none", "d1"), ("declines", "d1")],
)
def test_the_answers_are_the_same_for_one_defender_and_for_several(others, answer, at):
    units = "{as: y, at: c1}, {as: z, at: d1, traits: defender}" + others
    step = f"choices: B {answer}, do: x attacks y, expect: {{z: {{at: {at}}}}}"
    holds("{as: x, at: a1, kind: ranged}", units, step)


def test_camouflage_does_not_keep_a_defender_out_of_a_melee():
    guard = "{as: y, at: b1}, {as: z, at: c1, traits: [defender, camouflage]}"
    holds("{as: x, at: a1}", guard, "choices: B chooses z, do: x attacks y, expect: {z: {hp: 4}}")


@pytest.mark.parametrize(
    ("attacker", "target", "further"),
    [
        ("traits: armour piercing", "", set()),
        ("traits: armour piercing", "markers: 1", {"pierced-markers-stay"}),
        ("atk: 2", "markers: 1", {"markers-absorb"}),
        ("", "traits: armour piercing", set()),
        ("markers: 1", "traits: armour piercing", {"markers-absorb", "reactions-do-not-pierce"}),
        ("traits: camouflage", "", set()),
        ("traits: camouflage", "kind: ranged", {"reactions-ignore-camouflage"}),
        ("traits: flight", "", set()),
        ("traits: defender", "", set()),
        ("", "traits: flight", {"flight-is-no-protection"}),
        ("traits: regeneration 1", "", {"regeneration-is-a-guess"}),
        ("", "traits: regeneration 1", {"regeneration-is-a-guess"}),
    ],
)
def test_an_assumption_is_named_only_where_it_plays_a_part(attacker, target, further):
    assert duel(attacker, target, "do: x attacks y, expect: {y: {damage: 1}}") == FIGHT | further


def test_stacked_bonuses_are_named_even_if_nothing_strikes():
    units = "{as: x, at: b1}, {as: y, at: a1, traits: inspiring 1}, {at: c1, traits: inspiring 2}"
    assert holds(units, "", "expect: {x: {atk: 4}}") == {"inspiring-adds-up"}
    apart = units.replace("at: a1", "at: a3")
    assert holds(apart, "", "expect: {x: {atk: 3}}") == set()
    assert "inspiring-adds-up" in holds(apart, "", "do: y moves to a1, expect: {x: {atk: 4}}")


def test_regeneration_as_printed_attacks_twice_and_rests_on_no_guess():
    lines = "do: [x attacks y, x attacks y, A ends the turn], expect: {x: {damage: 1}, y: {hp: 3}}"
    troll = "damage: 1, traits: regeneration 2"
    assert "regeneration-is-a-guess" not in duel(troll, "atk: 0", lines, on=date(2024, 12, 31))
