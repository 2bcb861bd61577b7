"""Each rule of building a deck, broken alone."""

from datetime import date

import pytest

from judge.faults import InputError
from tests.decks.samples import DECK, SIDEBOARD, changed, check, faults, swapped, text

NEEKO = "Neeko, Blending In"
ORNN = {
    "Legend": {"Fire Below the Mountain": 1},
    "Champion": {"Ornn, Blacksmith": 1},
    "MainDeck": {"Forgefire Cape": 2},
}
THREE_LEGENDS = {"Radiant Dawn": 1, "Blind Monk": 1, "Unforgiven": 1}


def champion(name):
    return changed(Champion={"Jinx, Rebel": -1, name: 1})


@pytest.mark.parametrize(
    ("deck", "rule", "cards"),
    [
        (changed(MainDeck={"Cleave": -1}), "TR 601.1.b", ()),
        (changed(MainDeck={"Whirlwind": 1}), "TR 601.1.b", ()),
        (changed(Runes={"Fury Rune": 1}), "CR 103.4.a", ("Fury Rune", "Chaos Rune")),
        (changed(Runes={"Fury Rune": -1, "Calm Rune": 1}), "CR 103.4.a.1", ("Calm Rune",)),
        (changed(Battlefields={"Void Gate": -1}), "TR 402.1", ("Zaun Warrens", "Bandle Tree")),
        (changed(Battlefields={"Void Gate": 1, "Bandle Tree": -1}), "CR 103.5.c", ("Void Gate",)),
        (changed(Legend={"Loose Cannon": -1}), "CR 103.2", ()),
        (changed(Legend={"Blind Monk": 1}), "CR 103.2", ("Loose Cannon", "Blind Monk")),
        (swapped("Rebuke"), "CR 103.3.b", ("Rebuke",)),
        (swapped("Jinx, Rebel", 2), "CR 103.3.b", ("Jinx, Rebel",)),
        (changed(Sideboard={"Rebuke": 1}), "TR 601.1.c.3", ("Rebuke",)),
        (swapped("Defy"), "CR 103.2.b.1", ("Defy",)),
        (changed(Sideboard={"Defy": 1}), "CR 103.2.b.1", ("Defy",)),
        (changed(Sideboard={"Fury Rune": 1}), "TR 601.1.c.2", ("Fury Rune",)),
        (changed(Sideboard={**SIDEBOARD, "Sai Scout": 3}), "TR 601.1.c.1", ()),
        (swapped("Fury Rune"), "CR 103.3", ("Fury Rune",)),
        (swapped("Recruit"), "CR 103", ("Recruit",)),
        (champion("Teemo, Scout"), "CR 103.3.a.2", ("Teemo, Scout", "Loose Cannon")),
        (champion("Sai Scout"), "CR 103.3.a.2", ("Sai Scout",)),
        (swapped("Tibbers"), "CR 103.3.d.2", ("Tibbers",)),
        (swapped("Scrapheap"), "TR 601.2.d", ("Scrapheap",)),
    ],
)
def test_one_fault_gives_its_rule_its_cards_and_the_penalty(deck, rule, cards):
    report = check(deck)
    problem = report.problems[0]
    assert (report.verdict, problem.rule, problem.cards) == ("illegal", rule, cards)
    assert (problem.infraction.name, problem.infraction.penalty) == ("Decklist Error", "Game Loss")
    # Tibbers is a fourth signature card as well.
    assert [one.rule for one in report.problems[1:]] == ["CR 103.3.d.1"] * (cards == ("Tibbers",))


def test_a_list_without_headings_has_its_chosen_champion_in_the_second_block():
    assert faults(check(text(champion("Sai Scout"), heading=""))) == [
        ("CR 103.3.a.2", ("Sai Scout",))
    ]


def test_a_deck_needs_a_champion_that_fits():
    deck = changed(
        Champion={"Jinx, Rebel": -1},
        MainDeck={"Jinx, Rebel": -1, "Jinx, Demolitionist": -2, "Whirlwind": 3, "Sun Disc": 1},
    )
    assert faults(check(deck)) == [("CR 103.3.a.2", ("Loose Cannon",))]


def test_cards_change_the_limit_on_copies():
    assert check(swapped("Spiderling", 3, Sideboard={"Spiderling": 9})).legal
    assert ("CR 825.3.a", ("Forgefire Cape",)) in faults(check(ORNN))


@pytest.mark.parametrize(
    ("card", "legends", "legal"),
    [
        (NEEKO, {}, True),
        (NEEKO, THREE_LEGENDS, True),
        (NEEKO, {**THREE_LEGENDS, "Swift Scout": 1}, False),
        (NEEKO, {"Loose Cannon": 1}, False),
        ("Whirlwind", THREE_LEGENDS, False),
    ],
)
def test_a_card_lets_a_deck_bring_more_legends(card, legends, legal):
    assert check(swapped(card, **{"Additional Legends": legends})).legal is legal


def test_legends_that_a_card_calls_for_are_asked_for():
    assert "needs 3 more legends" in check(swapped(NEEKO)).notes[-1]


@pytest.mark.parametrize(
    ("deck", "last", "first"),
    [
        (swapped("Scrapheap"), date(2026, 3, 30), date(2026, 3, 31)),
        (swapped(NEEKO), date(2026, 10, 23), date(2026, 10, 22)),
        (changed(Sideboard={**SIDEBOARD, "Sai Scout": 2}), date(2026, 7, 24), date(2026, 6, 1)),
    ],
)
def test_the_date_decides(deck, last, first):
    assert (check(deck, last).legal, check(deck, first).legal) == (True, False)


def test_a_rule_has_the_number_of_the_edition_in_force():
    assert faults(check(swapped("Rebuke"), date(2026, 9, 1))) == [("CR 103.2.b", ("Rebuke",))]


def test_each_format_has_its_own_bans():
    deck = swapped(NEEKO, **{"Additional Legends": {"Master Yi, Wuju Bladesman": 1}})
    assert check(deck, format="1v1 Constructed").legal
    assert faults(check(deck, format="2v2")) == [("TR 601.2.d", ("Wuju Bladesman - Starter",))]
    assert check(changed(MainDeck={"Scrapheap": 3}), format="casual").legal
    with pytest.raises(InputError, match='Did you mean "Sealed"'):
        check(DECK, format="seeled")


def test_a_limited_deck_has_any_copies_and_three_domains():
    deck = {
        "MainDeck": {"Pouty Poro": 10, "Scrapheap": 5, "Defy": 5},
        "Battlefields": {"Blank": 3},
        "Runes": {"Fury Rune": 12},
    }
    assert check(deck, format="draft").legal
    assert faults(check(deck, format="sealed")) == [("TR 602.4.a.2", ())]
    assert check({"Legend": {"Loose Cannon": 1}, **deck}, format="draft").legal
    assert not check({"Legend": {"Blind Monk": 1}, **deck}, format="draft").legal
    deck["MainDeck"]["Daring Poro"] = 1
    assert [rule for rule, _ in faults(check(deck, format="draft"))] == ["TR 602.4.b.4"]
