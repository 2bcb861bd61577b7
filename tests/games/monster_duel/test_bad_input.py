"""A board that cannot exist, or a line that cannot be read, is a fault with its line."""

import pytest

from judge.faults import InputError
from tests.games.monster_duel.scenes import GAME, scenario
from tests.support import ruling

BOARD_LINE, STEP_LINE = 4, 6


def only_fault(board, step="expect: {game: {over: false}}"):
    with pytest.raises(InputError) as raised:
        ruling(scenario(board, step), GAME)
    (found,) = raised.value.faults
    return found


def monster(keys):
    return f"A: {{battlefield: [{{{keys}}}]}}"


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        ("deck: 9", "cannot be dealt"),
        ("deck: 6", "cannot be dealt"),
        ("deck: 8, A: {hand: 1}", "Before the deal"),
        ("deck: 8, round: 3", "round 1"),
        ("A: {pile: []}, B: {pile: none}", "Neither player"),
        ("A: {hp: 0}", "out of range"),
        ("A: {hand: 101}", "out of range"),
        ("A: {hand: [100, 100, 100, 100]}", "over the limit"),
        ("B: {traded: true}", "cannot have traded"),
        ("supply: [lean]", "not a face"),
        ("A: {hand: [Standing Wal]}", 'Did you mean "Standing Wall"'),
        ("A: {hand: [{hp: 3, poison: 1}]}", "not on the battlefield"),
        ("A: {battlefield: [Fire Bearer, {keywords: fire-shy}]}", "would have fled"),
        (monster("hp: 3, damage: 3"), "would be dead"),
        (monster("growth: 1"), "no attack that grows"),
        (monster("used: true"), "no once-a-round"),
        (monster("lifespan: 2, turns: 2"), "no lifespan of over"),
        (monster("as: imp, seduced_by: imp"), "as its seducer"),
        (monster("seduced_by: nobody"), "Unknown label"),
        (monster("as: supply"), "cannot be a label"),
        (monster("as: imp, count: 2"), "Duplicate label"),
        (monster("name: game"), "already has a meaning"),
        (monster("card: Maul, name: Rex"), "both"),
        (monster("keywords: flying"), "Unknown value"),
        (monster("untouchable_by: Princes Arwen"), 'Did you mean "Princess Arwen"'),
        (monster("attacks: {bolts: 1}"), "does nothing"),
        (monster("attacks: {damage: 1, heal: 1}"), "does several things"),
        (monster("attacks: {heal: 1, hits: all opponents}"), "cannot hit all opponents"),
        (monster("attacks: {kills: true, grows: 1}"), 'It needs "damage"'),
        (monster("attacks: [{name: Hit, damage: 1}, {name: hit, heal: 1}]"), "its own"),
    ],
)
def test_a_bad_board(board, cause):
    found = only_fault(board)
    assert cause in str(found)
    assert found.line == BOARD_LINE


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ("do: A sumons wolf", 'Did you mean "summons"'),
        ("do: A summons", "the line ends"),
        ("do: A summons B", "unknown name"),
        ("do: A trades wolf and wolf", "named twice"),
        ("do: A attacks B", '"with" should follow'),
        ("do: A attacks B with wolf using Bite", "unknown attack"),
        ("do: A attacks B with wolf twice", "left over"),
        ("refused: A attacks Standing Wall with wolf", "not on this board"),
        ("expect: {wolf: {might: 1}}", "Unknown property"),
        ("expect: {wolf: {at: trash}}", "Unknown value"),
        ("expect: {suply: {xp: 1}}", 'Did you mean "supply"'),
    ],
)
def test_a_bad_step(step, cause):
    found = only_fault(monster("as: wolf, attack: 1"), step)
    assert cause in str(found)
    assert found.line == STEP_LINE
