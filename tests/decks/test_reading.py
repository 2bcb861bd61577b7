"""However a list is written, it is the same deck, or else we say what we could not read."""

import json
from base64 import b32encode, b64encode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.decks.reading import codes as coded
from judge.faults import InputError
from tests.decks.samples import (
    DECK,
    DECK_CODE,
    SIDEBOARD,
    changed,
    check,
    codes,
    contents,
    locator,
    text,
)

WHOLE = changed(Sideboard=SIDEBOARD)
TYPED = """
Sam's rockets
Player: Sam
Legend - jinx
Chosen champion: jinx rebel

Units (24)
2x Jinx Demolitionist
jinx, rebel
- 3 x ember monk
Sneaky Deckhnad x3
3 travelling merchant
three Brazen Bucaneer
3 Chompers   # the good ones
Pouty Poro (3)
3× raging soul
3 Vi - Destructive

Spells: 12
3 Rebuke, 3 Cleave, 3 hextech ray
x3 super mega death rocket

Battlefields: Void Gate, zaun warrens, Bandle Tree
Runes: 7 fury / 5 chaos
Total: 56 cards

// Sidebord
3 Whirlwind [OGN-187]
3 OGN-203/298
Sun Disc 2
"""


@pytest.mark.parametrize(
    "written",
    [
        TYPED,
        DECK_CODE,
        f"Deck code: {DECK_CODE}",
        f"My deck\n{DECK_CODE.lower()}\n",
        f"{DECK_CODE[:60]}\n{DECK_CODE[60:]}",
        json.dumps(locator(WHOLE)),
        f"```json\n{json.dumps(locator(WHOLE), indent=1)}\n```",
        text(WHOLE, "({copies}) {name}"),
        text(WHOLE, "{copies}x{name}"),
        text(WHOLE).replace("7 Fury Rune\n5 Chaos Rune", "7 fury 5 chaos"),
        text(WHOLE, heading="").replace("1 Loose Cannon", "Jinx (legend)").replace(" Rune", ""),
        text(WHOLE).replace("Runes:\n7 Fury Rune\n5 Chaos Rune", "runes 7 red / 5 purple"),
        text(WHOLE).replace("Legend:\n1 Loose Cannon", "legend jinx"),
        text(WHOLE).replace("3 Whirlwind", "3 Whirlwind [OGN] 187"),
        text(WHOLE, heading=""),
        text(WHOLE).replace("\n", " "),
        text(WHOLE).replace("Sideboard:\n", ""),
        " ".join(codes()) + "\n" + text({"Sideboard": SIDEBOARD}),
        " ".join(codes()) + "\nSide: " + " ".join(codes({"": SIDEBOARD})),
        f"Legend: Jinx\n{DECK_CODE}\n" + text({"Sideboard": SIDEBOARD}),
        text(WHOLE, "- [x] {copies} of {name} https://example.com/1", "Your {part} (max 40)\n"),
        text(WHOLE, "☐ {copies} {name}").replace("Rune\n☐ 5", "Rune // 5"),
        text(WHOLE).replace(
            "1 Void Gate\n1 Zaun Warrens\n1 ", "1. Void Gate\n2. Zaun Warrens\n3. "
        ),
        text(WHOLE).upper().replace("\n", "\r\n\r\n"),
        text(WHOLE, "{copies}x {name}", "## {part}\n", "\n"),
        text(WHOLE, "{name} x{copies}", "~~{part}~~\n"),
        text(WHOLE, "{copies}\t{name}", "[{part}]\n"),
        text(WHOLE, '{copies},"{name}"', "{part},\n"),
        text(WHOLE, "* {name}: {copies}", "**{part}:**\n"),
        "Loose Cannon\n2026 Regional\n\n" + text(WHOLE),
        "Jinx\n" + text(WHOLE) + "\n\nMaybeboard:\n4 Defy\nhttps://example.com/decks/1",
        "Count,Card,Section\n"
        + "\n".join(f'{n},"{name}",{part}' for part in WHOLE for name, n in WHOLE[part].items()),
    ],
    ids=lambda written: ascii(written[:30]),
)
def test_each_way_of_writing_gives_the_same_deck(written):
    report = check(written)
    assert report.problems == ()
    assert contents(report) == contents(check(WHOLE))


@pytest.mark.parametrize(
    "written",
    [
        " ".join(codes()),
        "\n".join(codes()),
        b64encode("$".join(codes()).encode()).decode(),
        text(heading="", gap="\n"),
        "Deck:\n" + text(heading="", gap="\n"),
        text(heading="", gap="\n") + "\nSideboard: none",
    ],
    ids=range(6),
)
def test_a_list_that_marks_no_parts_is_sorted_by_type_with_the_champion_second(written):
    report = check(written)
    assert report.legal
    assert contents(report) == contents(check(DECK))


def test_what_was_not_written_in_full_is_noted():
    assert 'Read "Chompers" as Flame Chompers.' in check(TYPED).notes


@pytest.mark.parametrize("name", ["Poro", "Jinx", "Hextech", "Cleave [OGN-009]"])
def test_an_ambiguous_name_is_reported_even_if_only_one_card_would_be_legal(name):
    report = check(text().replace("Pouty Poro", name))
    [problem] = report.problems
    assert (report.legal, report.verdict, problem.infraction) == (False, "unclear", None)
    assert "ambiguous" in problem.text
    assert len(problem.cards) > 1
    assert problem.line == 18


@pytest.mark.parametrize("heading", ["{part}:\n", ""])
@pytest.mark.parametrize("name", ["Pouty Poro", "Loose Cannon", "Void Gate", "Fury Rune"])
def test_an_unknown_card_is_the_only_problem(name, heading):
    [problem] = check(text(heading=heading).replace(name, "Lightning Bolt")).problems
    assert (problem.certain, problem.cards) == (False, ("Lightning Bolt",))


@pytest.mark.parametrize(
    "line",
    ["3 Cleave\nthanks!", "3 OGN-999", "Removal:\n3 Cleave", "2.5 Cleave", "3 Cleave 2", "3 no"],
)
def test_a_line_that_was_not_understood_is_neither_legal_nor_penalised(line):
    assert check(text().replace("3 Cleave", line)).verdict == "unclear"


@pytest.mark.parametrize(
    "written",
    [
        text().replace("3 Cleave", "3 Cleave (+1 in side)"),
        text().replace("3 Cleave", "3 Cleave (or Defy)"),
        text(WHOLE).replace("Sideboard:", "Reserve"),
        text(changed(MainDeck={"Cleave": -2}, Sideboard={"Sun Disc": 2}), heading=""),
        f"{DECK_CODE}\n-2 Cleave\n+2 Scrapheap",
    ],
    ids=range(5),
)
def test_what_may_put_a_card_in_another_part_is_asked_about(written):
    assert check(written).verdict == "unclear"


@pytest.mark.parametrize(
    "written",
    [
        text() + "\nSideboard:\n1 Scrapheap https://example.com/1",
        text().replace("Champion:\n1 Jinx, Rebel", "Champion Unit:\n1 Vi, Destructive"),
        text().replace("Champion:\n1 Jinx, Rebel", "1 Vi, Destructive # my chosen champion"),
    ],
    ids=range(3),
)
def test_nothing_beside_a_card_hides_its_fault(written):
    legal_but_for_it = written.replace("3 Vi, Destructive", "2 Vi, Destructive\n1 Sun Disc")
    [problem] = check(legal_but_for_it).problems
    assert problem.cards[0] in ("Scrapheap", "Vi, Destructive")


def test_a_guess_that_its_heading_belies_brings_no_penalty():
    assert check(text().replace("5 Chaos Rune", "5 father")).verdict == "unclear"


def test_an_unknown_legend_is_not_taken_for_a_title():
    assert check(text(heading="").replace("1 Loose Cannon", "The Nameless")).verdict == "unclear"


def test_cards_after_the_runes_of_a_simulator_list_are_not_guessed_to_be_a_sideboard():
    assert check(" ".join(codes(WHOLE))).verdict == "unclear"


def test_a_public_locator_deck_is_incomplete_and_not_illegal():
    public = {part: WHOLE[part] for part in ("MainDeck", "Runes", "Sideboard")}
    [problem] = check(json.dumps(locator(public))).problems
    assert not problem.certain
    assert "Legend, Chosen Champion and Battlefields" in problem.text


@pytest.mark.parametrize(
    ("body", "entries", "champion"),
    [
        ([0x11, *[0] * 9, 1, 1, 0, 0, 4, 0, 0], [(3, "OGN-004")], None),
        ([0x14, 1, 1, 3, 0, 1, 2, *[0] * 14, 1, 0, 1, 0, 202, 1], [(12, "SFD-R02")], "OGN-202"),
        ([0x15, 0, 1, 20, 1, 1, 5, 0, 97, 0, 0], [(20, "VEN-097")], None),
        (
            [0x16, 1, 0, 0, 0, 2, 5, 0, 2, 1, 0, 0, 0, 251, 1],
            [(1, "VEN-SP1"), (1, "OGN-251")],
            None,
        ),
    ],
)
def test_each_version_of_the_deck_code(body, entries, champion):
    found = coded.read(b32encode(bytes(body + [0] * 3)).decode().rstrip("="))
    assert [(entry.copies, entry.text) for entry in found.entries] == entries
    assert found.champion == champion


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("", "No Riftbound card"),
        ("4 Lightning Bolt\n20 Snow-Covered Plains", "No Riftbound card"),
        (DECK_CODE[:-10], "cut short"),
        ("C4" + DECK_CODE[2:], "version"),
        ('{"sections": [', "JSON is damaged"),
        ('{"sections": [7]}', "no list of cards"),
        (f"{text()}\n\n{text()}", "2 lists"),
        ("1 Cleave\n" * 3000, "limit"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_not_one_list_is_refused(written, cause):
    with pytest.raises(InputError, match=cause):
        check(written)


PIECES = [
    "\n",
    "\n\n",
    ",",
    ":",
    "\t",
    '"',
    " ",
    "3",
    "x",
    "(",
    ")",
    "-",
    "#",
    "²",
    "Count",
    "Card",
]
PIECES += ["Legend", "Champion", "Deck", "Player", "Jinx", "Cleave", "OGN-004", DECK_CODE[:50]]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_scraps_are_never_legal_and_never_crash(scraps):
    try:
        legal = check(scraps).legal
    except InputError:
        legal = False
    assert not legal


def test_a_name_may_be_wrapped_and_priced():
    written = text().replace("Ember Monk", "Ember\nMonk").replace("Cleave", "Cleave $0.25")
    assert check(written.replace("Vi, ", "Vi,\n")).verdict == "legal"


@pytest.mark.parametrize(
    "written", ["~~3 Gust~~\n3 Cleave", "3 Cleave\n-1 Cleave\n+1 Gust"], ids=["struck", "swapped"]
)
def test_a_correction_is_asked_about_and_never_counted(written):
    assert check(text().replace("3 Cleave", written)).verdict == "unclear"


@pytest.mark.parametrize("count", ["|||", "| | |", "\u0417", "\u0417x"])
def test_a_count_that_is_not_in_digits_is_read(count):
    assert check(text().replace("3 Cleave", f"{count} Cleave")).verdict == "legal"


def test_a_second_number_makes_no_two_cards_of_a_name():
    [problem] = check(text().replace("3 Vi, Destructive", "3 Vi, Destructive 2")).problems
    assert (problem.certain, problem.cards) == (False, ("Vi, Destructive 2",))
