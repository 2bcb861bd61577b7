"""A board or line that makes no sense is a fault at its place in the file."""

import pytest

from judge.faults import InputError
from tests.games.grand_archive.scenes import ruling


def only_fault(body):
    with pytest.raises(InputError) as raised:
        ruling(body)
    [fault] = raised.value.faults
    return fault


@pytest.mark.parametrize(
    ("board", "message"),
    [
        ("A: {field: [Horned Night]}", 'Did you mean "Horned Knight"?'),
        ("A: {champion: Nobody}", "Unknown card"),
        ("A: {field: [Gray Wolf]}", '"judge import" card data'),
        ("A: {field: [{life: 2, keywords: on hit}]}", '"on_hit"'),
        ("A: {champion: Horned Knight}", "is not a champion"),
        ("A: {champion: {count: 2}}", "one champion"),
        ("A: {champion: {damage: 20}}", "already have been destroyed"),
        ("A: {field: [Lorraine]}", 'Put it under "champion"'),
        ("A: {field: [Reckless Slash]}", "cannot be on the field"),
        ("A: {field: [{power: 2}]}", 'needs "life"'),
        ("A: {field: [{life: 2, durability: 2}]}", 'cannot have "life"'),
        ("A: {field: [{card: Training Sword, durability: 0}]}", "already have been destroyed"),
        ("A: {field: [{card: Horned Knight, power: 5}]}", 'cannot be given "power"'),
        ("A: {field: [{card: Horned Knight, durability: 5}]}", '"durability" means nothing'),
        ("A: {field: [{life: 2, keywords: tuant}]}", 'Did you mean "taunt"?'),
        ("A: {field: [{life: 2, keywords: pride}]}", "needs a number"),
        ("A: {field: [{life: 2, keywords: taunt 2}]}", "takes no number"),
        ("A: {field: [{life: 2, keywords: command}]}", 'cannot have "command"'),
        ("A: {field: [{life: 2, as: C}]}", "cannot be a label"),
        ("A: {hand: [Training Sword]}", "can never be in the hand"),
        ("A: {hand: [{card: Horned Knight, rested: true}]}", '"rested" means nothing'),
        ("A: {hand: [{effects: explode}]}", "Unknown effect"),
        ("A: {hand: [{effects: deal}]}", "needs a number"),
        ("A: {hand: [{effects: deal -1}]}", "below 0"),
        ("A: {hand: [{effects: grant}]}", "needs a keyword"),
        ("A: {hand: [{effects: deal 2 to everyone}]}", "does not say which"),
        ("A: {hand: [{effects: deal 2 to target weapon}]}", "cannot take"),
        ("A: {material_deck: [Horned Knight]}", "neither a champion nor regalia"),
        ("turn: C", "C is not in this game"),
        ("{players: 2, D: {}}", "beyond its 2 players"),
        ("{first_turn: true, phase: materialize}", "no materialize phase"),
    ],
)
def test_an_impossible_board(board, message):
    fault = only_fault(f"board:\n  {board}\n")
    assert message in str(fault)
    assert fault.line == 5


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("do: C passes", '"C" does not fit'),
        ("do: A atacks with knight", 'Did you mean "attacks"?'),
        ("do: A attacks B's champion", '"with" should follow'),
        ("do: A attacks Dreamy Unicorn with knight", "not on this board"),
        ("do: A attacks with slash", "Write: A plays slash on T"),
        ("do: A attacks with knight and A's champion", "one at a time"),
        ("do: A plays knight wielding slash", "left over"),
        ("expect: {knight: {might: 2}}", "Unknown property"),
        ("expect: {knight: {at: trash}}", "Unknown value"),
        ("expect: {C: {hand: 0}}", "Unknown label"),
    ],
)
def test_an_unreadable_step(step, message):
    board = "board: {A: {field: [Horned Knight as knight], hand: [Reckless Slash as slash]}}"
    fault = only_fault(f"{board}\nsequence:\n  - {step}\n")
    assert message in str(fault)
    assert fault.line == 6


def test_a_citation_may_start_with_a_page_but_must_end_in_a_number():
    fault = only_fault('rules: {edition: "2026-08-21", cites: [Damage Step 3.g, Damage Step]}')
    assert '"Damage Step" is not a rule number' in fault.cause
