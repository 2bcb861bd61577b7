"""A board or line that cannot be understood is a fault with its place, never a verdict."""

import pytest

from judge.faults import InputError
from tests.games.magic.matches import judged

BOARD_LINE, STEP_LINE = 4, 6


def only_fault(ours="battlefield: [2/2 as bear]", step="do: A passes", board=""):
    with pytest.raises(InputError) as raised:
        judged(ours, "", step, board=board)
    (fault,) = raised.value.faults
    return fault


@pytest.mark.parametrize(
    ("ours", "message"),
    [
        ("battlefield: [Balefull Strix]", 'Did you mean "Baleful Strix"'),
        ("battlefield: [Grizzly Bears]", '"judge import" card data from Scryfall'),
        ("battlefield: [2/2 with unblockable]", "cant: be blocked"),
        ("battlefield: [{power: 2, toughness: 2, keywords: Crew 2}]", '"crew: 2"'),
        ("battlefield: [Kogla, the Titan Ape]", "YAML has split"),
        ("battlefield: [2/2 with tramble]", 'Did you mean "trample"'),
        ("battlefield: [2/2 with]", "the line ends"),
        ("battlefield: [{power: 2}]", "needs both a power and a toughness"),
        ("battlefield: [{as: thing}]", "has no type"),
        ("battlefield: [{type: planeswalker}]", "loyalty"),
        ("battlefield: [{card: Kogla, power: 1}]", "is a real card"),
        ("battlefield: [{power: 2, toughness: 2, damage: 2}]", "already have died"),
        ("battlefield: [2/0]", "already have died"),
        ("battlefield: [{loyalty: 0}]", "already have left"),
        ("battlefield: [{loyalty: 3, damage: 1}]", "no damage marked"),
        ("battlefield: [{defense: 3, protector: A}]", "protected by its controller"),
        ("battlefield: [Kogla, Kogla]", "second copy"),
        ("battlefield: [Fog]", "cannot be on the battlefield"),
        ("battlefield: [2/2 as x, 3/3 as X]", "Duplicate label"),
        ("battlefield: [2/2 as b]", "cannot be a label"),
        ("battlefield: [{card: Forest, count: 2, as: x}]", "cannot share a label"),
        ("hand: [{card: Kogla, tapped: true}]", "described as a permanent"),
        ("hand: [{do: {tap: some creature}}]", "does not say what is affected"),
        ("hand: [{type: artifact, do: {draw: 1}}]", "is a permanent"),
        ("hand: [{do: {create: 7, power: 1, toughness: 1}}]", "no name"),
        ("mana: plenty", "not an amount of mana"),
        ("life: 0", "out of range"),
    ],
)
def test_a_bad_board(ours, message):
    with pytest.raises(InputError) as raised:
        judged(ours, "", "do: A passes")
    fault = raised.value.faults[0]
    assert (fault.line, message in str(fault)) == (BOARD_LINE, True), fault


def test_a_board_cannot_start_in_mid_combat():
    assert "cannot start" in only_fault(board="step: declare blockers").cause


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("do: A atacks with bear", 'Did you mean "attacks"'),
        ("do: A attacks with baer", 'Did you mean "bear"'),
        ("do: A attacks bear", '"with" should follow'),
        ("do: A attacks with B", "unknown name"),
        ("do: A attacks with bear and B", "B is not a creature"),
        ("do: A casts Fog", "is not on this board"),
        ("do: A activates bear ability", "number is missing"),
        ("do: A does not attack with bear", "is left over"),
        ("do: C passes", "does not fit"),
        ("do: go to lunch", "unknown step"),
        ("refused: A redirects bear, because: timing", "should follow"),
        ("expect: {bear: {might: 2}}", "Unknown property"),
        ("expect: {game: {step: lunch}}", "Unknown value"),
        ("expect: {wolf: {at: hand}}", "Unknown label"),
    ],
)
def test_a_bad_step(step, message):
    fault = only_fault(step=step)
    assert (fault.line, message in str(fault)) == (STEP_LINE, True), fault


def test_a_token_that_has_not_been_made_is_not_a_refusal():
    finding = judged("battlefield: [Adeline]", "", "refused: A attacks with Human")
    assert "there is no Human" in finding.outcome.failure.message


def test_a_block_must_say_which_of_several_attackers():
    steps = "do: [A attacks with Adeline, resolve]", "refused: B blocks with elf"
    finding = judged("battlefield: [Adeline]", "battlefield: [1/1 as elf]", *steps)
    assert "say which one" in finding.outcome.failure.message
