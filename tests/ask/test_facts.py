from datetime import date

import pytest

from judge.ask.riftbound.meetings.facts import facts
from judge.ask.riftbound.staging.helpers import Job, is_counterspell
from judge.library.timeline import timeline


def sheet(name):
    setting = timeline("riftbound").on(date(2026, 12, 1))
    return list(facts(setting.cards[name], setting))


EXPECTED = {
    "Hidden Blade": {
        "from hand in response": "No.",
        "from facedown in response": "Yes.",
        "a unit at another battlefield": "No.",
        "if a target is removed": "It resolves, but does nothing.",
    },
    "Singularity": {
        "the same unit twice": "No.",
        "with no legal target": "Yes.",
        "if a target is removed": "It resolves, but only in part.",
    },
    "Yasuo, Remorseful": {
        "is Deflect owed": "Yes.",
        "to an empty battlefield": "No.",
        "Remorseful is removed in response": "It resolves, but does nothing.",
    },
    "Twisted Fate, Gambler": {"is removed in response": "It still resolves."},
    "Dune Drake": {"is removed in response": "It resolves, but here its condition is not met."},
    "Amateur Recital": {"is Deflect owed": "Yes."},
    "Cull the Weak": {"Cull the Weak target?": "No."},
    "Viktor, Leader": {"at the same time": "No.", "would die but is saved": "No."},
    "Seal of Unity": {"respond to Seal of Unity's ability": "No."},
    "Sacrifice": {"Which resolves first": "The Deathknell, as the kill is a cost."},
}


@pytest.mark.parametrize("name", EXPECTED)
def test_a_fact_sheet_agrees_with_the_rules_and_the_runner_confirms_it(name):
    found = sheet(name)
    for words, verdict in EXPECTED[name].items():
        [fact] = [one for one in found if words in one.question]
        assert fact.verdict == verdict
        assert fact.confirmed()


@pytest.mark.parametrize("name", ["Akali, Deadly Weapon", "Armored Tusker"])
def test_a_lost_target_that_is_an_accident_of_the_response_is_not_told_as_a_fact(name):
    asked = f"if {name} moves to base in response"
    assert not any(asked in one.question for one in sheet(name))


def test_a_unit_that_was_never_targeted_is_not_called_a_target():
    assert not any("nothing happens" in one.account for one in sheet("Azir, Sovereign"))


def test_a_stun_that_only_takes_attackers_is_not_shown_on_a_defender():
    assert not any("defender" in one.question for one in sheet("Thwonk!"))


def test_every_plain_counterspell_is_listed():
    cards = timeline("riftbound").on(date.max).cards
    assert {name for name in cards if is_counterspell(cards[name])} == set(Job.COUNTERSPELL.cards)
