import pytest

from judge.faults import InputError
from tests.games.two_shall_fall.playing import GAME, holds, scenario
from tests.support import ruling


def first_fault(body):
    with pytest.raises(InputError) as raised:
        ruling(body, GAME)
    return raised.value.faults[0]


@pytest.mark.parametrize(
    ("zone", "written", "cause"),
    [
        ("units", "{as: x}", "has no hex"),
        ("units", "{at: 3c}", "which is not a hex"),
        ("units", "{at: j1}", "off the board, which runs from a1 to i9"),
        ("units", "Sample Guard at e5", 'shares e5 with "first"'),
        ("units", "{at: a1, hp: 2, damage: 2}", "would be dead"),
        ("units", "{at: a1, hp: 0}", "out of range"),
        ("units", "Sample Spark at a1", "cannot stand on the board"),
        ("units", "Sample Dragon at a1", "Unknown card"),
        ("units", "{as: first, at: a1}", "Duplicate label"),
        ("units", "{at: a1, traits: flying high}", "Unknown trait"),
        ("units", "{at: a1, traits: '2'}", "Unknown trait"),
        ("units", "{at: a1, traits: armoured}", "takes a number"),
        ("units", "{at: a1, traits: armoured -1}", "Unknown trait"),
        ("units", "{at: a1, traits: slow 2}", "takes no value"),
        ("units", "{at: a1, traits: caster 2}", "takes a magic type and a level"),
        ("units", "{at: a1, traits: [inspiring 1, inspiring 2]}", "given twice"),
        ("units", "{at: a1, moved: true, acted: true, traits: slow}", "is Slow"),
        ("units", "{at: a1, moved: true, placed_this_turn: true}", "in the turn it was placed"),
        ("units", "{at: a1, defended: true, traits: defender}", "cannot have stepped in"),
        ("hand", "{at: a1}", 'cannot have "at"'),
        ("hand", "{traits: spell arcane 1, atk: 2}", 'has no "atk"'),
        ("hand", "{traits: [spell arcane 1, blitz]}", "cannot have the trait"),
        ("hand", "{traits: [spell arcane 1, spell divine 1]}", "given twice"),
    ],
)
def test_a_board_that_cannot_exist_is_a_fault_on_its_line(zone, written, cause):
    hand = "    hand:\n" if zone == "hand" else ""
    body = f"board:\n  A:\n    units:\n      - {{as: first, at: e5}}\n{hand}      - {written}\n"
    fault = first_fault(body)
    assert cause in fault.cause
    assert fault.line == 3 + body.count("\n")


def test_a_trait_that_yaml_split_at_its_comma_is_explained():
    assert "no comma" in first_fault(scenario("{at: a1, traits: [Caster, Arcane 2]}")).suggestion


def test_a_unit_has_done_nothing_in_the_other_players_turn():
    assert "in A's turn" in first_fault(scenario("", "{at: a1, acted: true}")).cause


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ("do: A teleports x", "does not fit"),
        ("do: C moves x to a2", "does not fit"),
        ("do: x ends the turn", "does not fit"),
        ("do: A attacks y", "the attacker is missing"),
        ("do: A attacks", "the attacker is missing"),
        ("do: A attacks z with x", "unknown name"),
        ("do: A attacks Sample Troll with x", "not on this board"),
        ("do: A moves x to z99", "is not a hex"),
        ("do: A moves x to", "the line ends"),
        ("do: A moves x via a2", "the destination is missing"),
        ("do: A moves x to a2 to a3", "left over"),
        ("expect: {x: {might: 1}}", "Unknown property"),
        ("expect: {x: {at: z99}}", "Unknown value"),
        ("expect: {spark: {hp: 1}}", "Unknown property"),
    ],
)
def test_an_unreadable_step_is_a_fault_on_its_line(step, cause):
    body = scenario("{as: x, at: a1}", "{as: y, at: b1}", step, hand="Sample Spark as spark")
    fault = first_fault(body)
    assert cause in fault.cause
    assert fault.line == 6


def test_a_board_is_forgiving_about_spelling_and_order():
    units = "sample guard at A1 as x, {card: Sample Guard, as: y, at: b1, traits: Armored2, hp: 9}"
    holds(units, "", "expect: {x: {at: a1, hp: 6}, y: {at: B1, hp: 9, markers: 2}}")
