"""A board's spare legends are those that a deck could have."""

import pytest

from judge.faults import InputError
from tests.support import ruling


@pytest.mark.parametrize(
    ("side", "cause"),
    [
        ("legend: The Exile, spare_legends: [The Exile]", "all with other names"),
        (
            "spare_legends: [The Exile, Iron Revenant, Lady of Clockwork, Pride of Nazumah]",
            "up to 3 spare legends",
        ),
        ("spare_legends: [Cleave]", "cannot be under"),
        ("spare_legends: [{card: The Exile, added_by: nobody}]", "nobody"),
        ("base: [{might: 1, as: pal}], legend: {card: The Exile, added_by: pal}", "no spare"),
    ],
)
def test_an_impossible_one_is_a_fault(side, cause):
    with pytest.raises(InputError, match=cause):
        ruling(f"board: {{A: {{{side}}}}}\nsequence: [do: settle]")
