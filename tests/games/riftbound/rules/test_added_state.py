"""Boards that start with a third battlefield, a copy, a named tag or a banished card."""

import pytest

from judge.faults import InputError
from tests.support import judged, ruling


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        ("{A: {middle: [Bird]}}", "There is no middle battlefield"),
        ("{battlefields: {middle: Void Gate}}", "is not a token"),
        ("{A: {base: [{card: Inferna, copy_of: Sharkling}]}}", "only a unit token"),
        ("{A: {base: [{card: Reflection, copy_of: Gust}]}}", "only a unit token"),
        ("{A: {base: [{card: Ivern Friend to All, named: Mech}]}}", "Unknown tag"),
        ("{A: {base: [Bird, {card: Inferna, banished_with: Bird}]}}", "is not banished"),
        ("{A: {base: [Elder Dragon]}, B: {base: [{might: 5, damage: 1}]}}", "it is dead"),
    ],
)
def test_an_impossible_board_is_a_fault(board, cause):
    with pytest.raises(InputError, match=cause):
        ruling(f"board: {board}\nsequence: [{{expect: {{A: {{points: 0}}}}}}]")


def test_nothing_moves_to_a_battlefield_that_has_not_been_added():
    finding = judged("""
        board: {A: {base: [Bird]}}
        sequence: [{do: A moves Bird to middle, expect: {Bird: {at: base}}}]
    """)
    assert finding.verdict != "confirmed"


def test_a_fourth_battlefield_is_beyond_the_engine():
    finding = judged("""
        board: {battlefields: {middle: Brush}, A: {hand: [Baron Nashor as baron]}}
        sequence: [{do: A plays baron, expect: {baron: {at: base}}}]
    """)
    assert finding.verdict == "unverified"
