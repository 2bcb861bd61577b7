"""The Empowered status on a board, and burning as a cost."""

import pytest

from judge.faults import InputError
from tests.support import judged, ruling


@pytest.mark.parametrize(
    ("side", "cause"),
    [
        ("{hand: [{card: Steel Paws, empowered: true}]}", "is not on the board"),
        ("{base: [{card: Steel Paws, times_empowered: 2}]}", "cannot be Empowered 2 times"),
        ("{base: [{card: Kayle Justified, times_empowered: 4}]}", "cannot be Empowered 4 times"),
        ("{base: [{card: Fallen Feline, named: Lingering Tentacles}]}", "Lingering Tentacles"),
    ],
)
def test_a_status_that_could_not_arise_is_a_fault(side, cause):
    with pytest.raises(InputError, match=cause):
        ruling(f"board: {{A: {side}}}\nsequence: [do: settle]")


def test_the_engine_cannot_tell_whether_an_empty_deck_can_pay_a_burn():
    finding = judged("""
        board:
          A: {base: [Shadow Order Disciple as disciple], deck: [], trash: [Gust]}
        sequence:
          - choices: [A accepts for disciple]
            do: [A moves disciple to left, resolve]
            expect: {disciple: {might: 3}}
    """)
    assert finding.verdict == "unverified"
