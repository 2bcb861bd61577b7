"""Every erratum that changes a supported card shows both wordings, each on its side of the date."""

from collections import Counter
from dataclasses import replace
from datetime import date, timedelta

import pytest

from judge.library.cards import pool
from judge.library.errata import shipped_errata
from judge.replay.verdicts import Runner
from tests.games.riftbound.editions.contrasts import SHIPPED, assert_ends, ending, situations
from tests.support import holds

SITUATIONS = situations("errata.yaml")
BEFORE_RELEASE = situations("errata-before-release.yaml")
CHANGES = [change for change in SHIPPED.changes if change.kind == "card"]
DAYS = {change.name: change.effective for change in CHANGES}
ERRATA = {name: one for file in shipped_errata("riftbound") for name, one in file.cards.items()}
# Its new word only says what was already so: a unit does not see its own death.
REWORDED = {"Wraith of Echoes"}


def test_each_announcement_has_its_date_and_all_of_its_cards():
    assert Counter((change.source, change.effective) for change in CHANGES) == {
        ("Origins errata", date(2025, 10, 16)): 34,
        ("Spiritforged errata", date(2026, 1, 14)): 16,
        ("Unleashed errata", date(2026, 4, 3)): 8,
        ("Vendetta errata", date(2026, 7, 24)): 8,
        ("Radiance errata", date(2026, 10, 9)): 4,
    }


def test_every_erratum_has_a_note():
    assert [change.name for change in CHANGES if not change.note] == []


def test_no_change_of_behaviour_lacks_a_situation():
    assert set(SITUATIONS) | set(BEFORE_RELEASE) | REWORDED == {
        name for name, one in ERRATA.items() if one.fields
    }


def test_no_supported_card_keeps_its_printed_behaviour_by_oversight():
    """Scripting a card that has an erratum means scripting the erratum, or listing it here."""
    cards = pool("riftbound").cards
    only_noted = {name for name, one in ERRATA.items() if cards[name].supported and not one.fields}
    assert only_noted == {
        "Ava Achiever",
        "Bone Skewer",
        "Neeko, Blending In",
        "Pack of Wonders",
        "Resonating Strike",
        "The Syren",
        "Unforgiven",
        "Unyielding Spirit",
    }


@pytest.mark.parametrize("card", SITUATIONS)
def test_the_ending_changes_on_the_day(card):
    assert_ends(SITUATIONS[card], "printed", "corrected", DAYS[card] - timedelta(1))
    assert_ends(SITUATIONS[card], "corrected", "printed", DAYS[card])


@pytest.mark.parametrize("card", SITUATIONS)
def test_the_erratum_alone_is_named_as_the_cause(card):
    finding = Runner().judge(ending(SITUATIONS[card], "printed"), DAYS[card]).answer
    assert (finding.verdict, finding.changed_on) == ("outdated", DAYS[card])
    assert [change.name for change in finding.causes] == [card]


@pytest.mark.parametrize("card", BEFORE_RELEASE)
@pytest.mark.parametrize("wording", ["printed", "corrected"])
def test_an_erratum_from_before_the_release_changes_the_ending(card, wording):
    """No day plays the printed card, so it is put among the cards and rules of today."""
    today = SHIPPED.on(date.max)
    worded = SHIPPED.on(DAYS[card] - timedelta(wording == "printed")).cards[card]
    setting = replace(today, cards={**today.cards, card: worded})
    for name in ("printed", "corrected"):
        script = ending(BEFORE_RELEASE[card], name).answer.script
        assert Runner().outcome(script, setting).holds is (name == wording), name


def test_dragons_rage_has_no_trigger_unless_the_unit_moves():
    holds("""
        board:
          battlefields: {left: Vilemaw's Lair}
          A: {hand: [Dragon's Rage]}
          B: {left: [Shipyard Skulker as skulker, Vanguard Sergeant], base: [Mountain Drake]}
        sequence:
          - do: [A plays Dragon's Rage on skulker to base, resolve]
            expect: {skulker: {at: left, damage: 0}, events: {ability_triggered: 0}}
    """)


def test_dragons_rage_remembers_the_destination_if_the_unit_leaves_it():
    holds("""
        board:
          A: {hand: [Dragon's Rage]}
          B: {hand: [Flash], base: [Shipyard Skulker as skulker], left: [Mountain Drake as drake]}
        sequence:
          - do: [A plays Dragon's Rage on skulker to left, resolve]
          - do: [A passes, B plays Flash on skulker, settle]
            expect: {skulker: {at: trash}, drake: {damage: 3}}
    """)


@pytest.mark.parametrize("day", [date(2025, 10, 15), date(2025, 10, 16)])
def test_wraith_of_echoes_never_saw_its_own_death(day):
    body = """
        board:
          A: {hand: [Vengeance], base: [Wraith of Echoes]}
        sequence:
          - do: [A plays Vengeance on Wraith of Echoes, settle]
            expect: {Wraith of Echoes: {at: trash}, A: {hand: 0}}
    """
    holds(body, day)


@pytest.mark.parametrize("day", [date(2025, 10, 15), date(2025, 10, 16)])
def test_ava_never_tied_a_spell_to_her_battlefield(day):
    body = """
        board:
          A: {hand: [Hidden Blade], base: [Ava Achiever as ava]}
          B: {left: [Mountain Drake], right: [Shipyard Skulker as skulker]}
        sequence:
          - choices: [A accepts for ava, A chooses Hidden Blade, A chooses skulker]
            do: [A moves ava to left, resolve, resolve]
            expect: {skulker: {at: trash}}
    """
    holds(body, day)
