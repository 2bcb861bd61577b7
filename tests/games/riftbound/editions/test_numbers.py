"""A rule is cited by its number in the edition in force."""

import pytest

from judge.library.rulebook import periods, rules

EDITIONS = list(dict.fromkeys(period.edition for period in periods("riftbound")))
RULES = rules("riftbound")


def test_a_rule_is_numbered_in_every_edition_from_its_first():
    gaps = {
        name: list(rule.numbers)
        for name, rule in RULES.items()
        if not rule.numbers or list(rule.numbers) != EDITIONS[-len(rule.numbers) :]
    }
    assert gaps == {}


@pytest.mark.parametrize(
    ("name", "numbers"),
    [
        ("cleanup.lethal-damage", ["322.2", "322.4", "323.5", "323.5", "323.4"]),
        ("targeting.what-is-targeted", ["352.10", "352.10", "355.10", "355.10", "355.10"]),
        ("combat.no-result", [None, None, "461.3.d", "466.3.d", "468.3.d"]),
    ],
)
def test_numbers_move_between_editions(name, numbers):
    assert [RULES[name].numbers.get(edition) for edition in EDITIONS[:5]] == numbers
