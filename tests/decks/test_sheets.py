"""No card in a table goes unread, whatever its columns are."""

import csv
import io

import pytest

from judge.decks.checking import check
from judge.decks.reading import lists_in_text
from judge.decks.teams import compared
from tests.decks.samples import DAY, DECK, DECK_CODE, MAIN, _event, changed, text

LIST, FOURTH = text(), "1 Cleave"
MAIN_DECK = text({"": MAIN}, heading="")
UNMARKED = text(changed(Champion={"Jinx, Rebel": -1}, MainDeck={"Jinx, Rebel": 1}))
CARDS = [(part, copies, name) for part in DECK for name, copies in DECK[part].items()]
PARTS = ["Loose Cannon", "Jinx, Rebel", MAIN_DECK, *DECK["Battlefields"], "7 fury, 5 chaos"]


def checked(written, format=None):
    event, _ = _event(format, DAY)
    reports = [
        check(one, event, None, with_parts=True) for one in lists_in_text(written, event.cards)
    ]
    return [(one.name, one.verdict) for one in (compared(reports, event) if format else reports)]


def table(rows):
    file = io.StringIO()
    csv.writer(file, lineterminator="\n").writerows(rows)
    return file.getvalue()


@pytest.mark.parametrize(
    ("header", "legal", "illegal"),
    [
        ("Deck name,Deck (paste it)", ["Jinx", LIST], ["Jinx", f"{LIST}\nSide: {FOURTH}"]),
        ("Deck,Link to decklist,List", ["Jinx", "www.example.com", LIST], ["", "", MAIN_DECK]),
        ("Decklist,Your sideboard (optional)", [LIST, ""], [LIST, FOURTH]),
        ("Decklist,Side 1,Side 2", [LIST, "1 Sun Disc", ""], [LIST, "1 Sun Disc", FOURTH]),
        ("Champion,Decklist", ["Jinx, Rebel", LIST], ["Vi, Destructive", UNMARKED]),
        ("Legend,Champion,Main,BF 1,BF 2,BF 3,Runes,Side", PARTS, [*PARTS, FOURTH]),
    ],
    ids=range(6),
)
def test_a_row_for_each_player(header, legal, illegal):
    rows = [["Time", "Your name", *header.split(",")], ["9", "Sam", *legal], ["9", "Kim", *illegal]]
    assert checked(table(rows)) == [("Sam", "legal"), ("Kim", "illegal")]


@pytest.mark.parametrize(
    ("header", "cells"),
    [("Extras", [LIST, FOURTH]), ("Champion", [LIST, "Jinx, Demolitionist"])],
    ids=range(2),
)
def test_a_column_that_we_cannot_square_with_the_list_is_asked_about(header, cells):
    assert checked(table([["Name", "Deck", header], ["Sam", *cells]])) == [("Sam", "unclear")]


@pytest.mark.parametrize(
    "header",
    [
        ["Timestamp", "Your full name", "Paste your deck here"],
        ["Timestamp", "What's your first and last name?", "Please enter your list below"],
        ["Timestamp", "Player's name", "Decklist"],
        [],
    ],
    ids=range(4),
)
def test_a_forms_list_is_its_players(header):
    assert checked(table([header, ["12/5/2026 9:03", "Sam", LIST]])) == [("Sam", "legal")]


def test_each_list_in_a_row_is_checked_under_its_own_player():
    header = ["Player 1", "Decklist 1", "Player 2", "Decklist 2"]
    rows = [header, ["Sam", DECK_CODE, "Kim", MAIN_DECK]]
    assert checked(table(rows)) == [("Sam", "legal"), ("Kim", "illegal")]


@pytest.mark.parametrize(("card", "verdict"), [("Sun Disc", "legal"), ("Cleave", "illegal")])
def test_a_row_for_each_card(card, verdict):
    plain = [[copies, name] for _, copies, name in CARDS]
    numbered = [[at, "Spell", *one] for at, one in enumerate([*CARDS, ("Side", 1, card)], 1)]
    for rows in (
        [["#", "Type", "Section", "Qty", "Card"], *numbered],
        [["Main", "Card", "Side"], *plain, ["", card, 1]],
        [["Deck", "", "Side"], ["Qty", "Card"] * 2, [*plain[0], 1, card], *plain[1:]],
    ):
        assert checked(table(rows)) == [("", verdict)]


def test_what_is_typed_between_codes_goes_with_its_own():
    written = f"Sam: {DECK_CODE}\nSide: {FOURTH}\nKim: {DECK_CODE}"
    assert checked(written) == [("Sam", "illegal"), ("Kim", "legal")]
    written = f"Legend: Jinx\nSam: {DECK_CODE}\nLegend: Radiant Dawn\nKim: {DECK_CODE}"
    assert checked(written) == [("Sam", "legal"), ("Kim", "illegal")]


def test_a_column_for_each_part():
    header = ["Legend", "Champion", "Main", "BF 1", "BF 2", "BF 3", "Runes"]
    below = (["", "", line] for line in MAIN_DECK.splitlines())
    assert checked(table([header, [*PARTS[:2], "", *PARTS[3:]], *below])) == [("row 2", "legal")]


@pytest.mark.parametrize(
    "written",
    [
        table([["Team", "Player", "Deck"], *(["X", name, LIST] for name in ("Sam", "Kim", "Kim"))]),
        f"Team: X\nPlayer: Sam\n{LIST}\n\nPlayer: Kim\n{LIST}",
    ],
    ids=range(2),
)
def test_teammates_are_compared(written):
    assert set(checked(written, "2v2")) == {("Sam", "illegal"), ("Kim", "illegal")}
