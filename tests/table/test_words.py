"""A board in a judge's own words."""

import json

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.faults import InputError
from tests.table.support import saved, say, seated

SKULKER = "Shipyard Skulker"
BLOCK = "{card: Block, facedown: true}"
SWORD = "{card: Long Sword, attached_to: Shipyard Skulker}"


def board(table):
    return json.loads(json.dumps(table.state.board))


def written(text):
    return yaml.load(text, yaml.BaseLoader)


@pytest.mark.parametrize(
    ("said", "entries"),
    [
        (f"{SKULKER} with 2 damage", f"{{card: {SKULKER}, damage: 2}}"),
        (f"buffed {SKULKER}", f"{{card: {SKULKER}, buffs: 1}}"),
        ("Skulker (buffed, 2 damage)", f"{{card: {SKULKER}, buffs: 1, damage: 2}}"),
        (
            "a stunned and tapped skulker as one with a buff and one damage",
            f"{{card: {SKULKER}, as: one, stunned: true, exhausted: true, buffs: 1, damage: 1}}",
        ),
        (f"{SKULKER} equipped with Long Sword", f"{SKULKER}, {SWORD}"),
        ("skulker, Long Sword attached to skulker", f"{SKULKER}, {SWORD}"),
        (
            "skulker wearing Long Sword and BF Sword, Sett, Brawler",
            f'{SKULKER}, {SWORD}, {{card: B.F. Sword, attached_to: {SKULKER}}}, "Sett, Brawler"',
        ),
        (
            "skulker, skulker with Long Sword",
            f"{SKULKER}, {SKULKER} as wearer, {{card: Long Sword, attached_to: wearer}}",
        ),
        (
            "Recruit token and hidden Zhonya's Hourglass",
            "Recruit, {card: Zhonya's Hourglass, facedown: true}",
        ),
        ("Recruit, hidden Hidden Blade", "Recruit, {card: Hidden Blade, facedown: true}"),
        ("two 3-Might units, Recruit x2", "{count: 2, might: 3}, {card: Recruit, count: 2}"),
    ],
)
def test_an_object_is_described(said, entries):
    assert board(seated(f"B left: {said}")) == written(f"B: {{left: [{entries}]}}")


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ([f"{SKULKER} with 2 damage"], f"A: {{base: [{{card: {SKULKER}, damage: 2}}]}}"),
        (
            ["B has a Recruit at left and Defy and Cleave in hand. It is B's turn"],
            "{B: {left: [Recruit], hand: [Defy, Cleave]}, turn: B}",
        ),
        (
            ["I have Defy, 2 calm runes and 7 points, and my opponent has a skulker"],
            "{A: {hand: [Defy], runes: [{card: Calm Rune, count: 2}], points: 7},"
            f" B: {{base: [{SKULKER}]}}}}",
        ),
        (
            ["my legend is Jinx; left is Void Gate"],
            "{A: {legend: Loose Cannon}, battlefields: {left: Void Gate}}",
        ),
        (["A controls left with a Recruit"], "A: {left: [Recruit]}"),
        (["B's Recruit is stunned at right"], "B: {right: [{card: Recruit, stunned: true}]}"),
        (["mode: 2v2", "C has Recruit at middle"], "{mode: 2v2, C: {middle: [Recruit]}}"),
        (
            ["A has stunned Skulker", "skulker has Long Sword", "skulker is not stunned at right"],
            f"A: {{right: [{SKULKER}, {SWORD}]}}",
        ),
        (
            ["A has Skulker with Long Sword", "B has Skulker", "remove A's skulker"],
            f"B: {{base: [{SKULKER}]}}",
        ),
        (
            ["I have a Recruit at Void Gate", "B has a Recruit at Zaun Warrens"],
            "{A: {left: [Recruit]}, B: {right: [Recruit]},"
            " battlefields: {left: Void Gate, right: Zaun Warrens}}",
        ),
        (["hidden Block"], f"A: {{left: [{BLOCK}, {{might: 1, as: stand-in}}]}}"),
        (["hidden Block", "I have a Recruit at left"], f"A: {{left: [{BLOCK}, Recruit]}}"),
        (["B has a Recruit at right and a hidden Block"], f"B: {{right: [Recruit, {BLOCK}]}}"),
        (["B has Block facedown at right with a Recruit"], f"B: {{right: [{BLOCK}, Recruit]}}"),
        (["B has a Recruit at right with a hidden Block"], f"B: {{right: [Recruit, {BLOCK}]}}"),
        (["I have Gust and a Recruit at left"], "A: {hand: [Gust], left: [Recruit]}"),
        (["B has 3 cards in hand and no runes"], "B: {hand: [{card: blank, count: 3}], runes: []}"),
        (
            ["I have 3 runes, 2 of them ready"],
            "A: {runes: [{card: rune, count: 1, exhausted: true}, {card: rune, count: 2}]}",
        ),
        (["the top of my deck is Gust"], "A: {deck: [Gust, {card: blank, count: 19}]}"),
        (["I'm at 7 points, opponent at 5"], "{A: {points: 7}, B: {points: 5}}"),
        (["Jinx is my legend"], "A: {legend: Loose Cannon}"),
        (["my partner has Gust"], "{mode: 2v2, C: {hand: [Gust]}}"),
        (["In a three-player game C has Gust"], "{mode: ffa3, C: {hand: [Gust]}}"),
        (
            ["I have Gust, 2 calm and 1 order rune, all exhausted"],
            "A: {hand: [Gust], runes: [{card: Calm Rune, count: 2, exhausted: true},"
            " {card: Order Rune, exhausted: true}]}",
        ),
        (
            ["she has a Recruit and Skulker, both buffed, at left with Block hidden there"],
            f"B: {{left: [{{card: Recruit, buffs: 1}}, {{card: {SKULKER}, buffs: 1}}, {BLOCK}]}}",
        ),
        (
            ["I have Skulker and Mega-Mech with 1 damage each"],
            f"A: {{base: [{{card: {SKULKER}, damage: 1}}, {{card: Mega-Mech, damage: 1}}]}}",
        ),
        (
            ["Skulker with 2 damage and Long Sword at left"],
            f"A: {{left: [{{card: {SKULKER}, damage: 2}}, {SWORD}]}}",
        ),
        (
            ["I have Skulker with a buff and Long Sword in my hand"],
            f"A: {{base: [{{card: {SKULKER}, buffs: 1}}], hand: [Long Sword]}}",
        ),
        (
            ["I have a Recruit at left and B has one at right"],
            "{A: {left: [Recruit]}, B: {right: [Recruit]}}",
        ),
        (["we are tied at 7", "my deck is empty"], "{A: {points: 7, deck: []}, B: {points: 7}}"),
        (["both players have Gust"], "{A: {hand: [Gust]}, B: {hand: [Gust]}}"),
        (
            ["my team has 9 points and each opponent has Gust"],
            "{mode: 2v2, A: {points: 9}, B: {hand: [Gust]}, D: {hand: [Gust]}}",
        ),
        (
            ["I have a Recruit and B has Skulker, both stunned"],
            "{A: {base: [{card: Recruit, stunned: true}]},"
            f" B: {{base: [{{card: {SKULKER}, stunned: true}}]}}}}",
        ),
        (["B's Recruit and Skulker are at right"], f"B: {{right: [Recruit, {SKULKER}]}}"),
        (["Gust in their hand", "Defy is in B's trash"], "B: {hand: [Gust], trash: [Defy]}"),
        (["in B's base there is a Recruit"], "B: {base: [Recruit]}"),
        (
            ["at left I have a Recruit and at right B has another"],
            "{A: {left: [Recruit]}, B: {right: [Recruit]}}",
        ),
        (
            ["I have 3 runes, 2 fury and 1 calm"],
            "A: {runes: [{card: Fury Rune, count: 2}, {card: Calm Rune, count: 1}]}",
        ),
        (["I have one fury and one calm rune"], "A: {runes: [Fury Rune, Calm Rune]}"),
        (
            ["I have three Recruits", "one Recruit is stunned"],
            "A: {base: [{card: Recruit, stunned: true}, {card: Recruit, count: 2}]}",
        ),
        (
            ["I have a Recruit and Skulker", "Recruit and Skulker are at left"],
            f"A: {{left: [{SKULKER}, Recruit]}}",
        ),
        (
            ["B has a Recruit and a hidden card at left"],
            "B: {left: [Recruit, {card: blank, facedown: true}]}",
        ),
        (
            ["I have Skulker on the board and Gust in my trash. At left, B has a Recruit"],
            f"{{A: {{base: [{SKULKER}], trash: [Gust]}}, B: {{left: [Recruit]}}}}",
        ),
        (
            ["I have Skulker and B has Gust, and Skulker is stunned"],
            f"{{A: {{base: [{{card: {SKULKER}, stunned: true}}]}}, B: {{hand: [Gust]}}}}",
        ),
        # Only the reader of questions knows these.
        (["I have a damaged Skulker"], f"A: {{base: [{{card: {SKULKER}, damage: 1}}]}}"),
        (
            ["I have Gust while B has a damaged Skulker"],
            f"{{A: {{hand: [Gust]}}, B: {{base: [{{card: {SKULKER}, damage: 1}}]}}}}",
        ),
        (["A hand: stopwatch"], "A: {hand: [Zhonya's Hourglass]}"),
    ],
)
def test_a_board_is_said_in_sentences(lines, expected):
    assert board(seated(*lines)) == written(expected)


def test_the_words_are_each_games_own():
    table = seated("A has a tapped Kogla with 1 damage and 7 life", game="magic")
    kogla = {"card": "Kogla, the Titan Ape", "tapped": "true", "damage": "1"}
    assert board(table) == {"A": {"battlefield": [kogla], "life": "7"}}
    say(table, "B battlefield: tapped 2/2 with trample as bear")
    bear = "{power: 2, toughness: 2, keywords: trample, tapped: true, as: bear}"
    assert board(table)["B"]["battlefield"] == [written(bear)]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("A base: Yasuo", 'Say "Yasuo, Remorseful" or "Yasuo, Windrider"'),
        ("B has an exhausted Hextek Rai", 'Did you mean "Hextech Ray"'),
        ("A base: Skulker with 9 damage", "it is dead"),
        ("B has Skulker at lunch", '"at lunch" was not understood'),
        ("I have Skulker, alone", 'Unknown card "alone"'),
        ("I have 3 energy", '"energy" names no card'),
        ("B has Skulker with +2 Might", "Play the card that gives it"),
        ("I have Mega-Mech and B has Skulker, both at left", "cannot tell who attacks"),
        ("I have Skulker in B's base", 'cannot be under "B base"'),
        ("I have 5 points and 6 runes and B has 4", 'cannot tell what "4" counts'),
        ("left is two Void Gates", "A place has one battlefield"),
        ("I have {card: Gust, count: x} with Long Sword", "is not a number"),
        ("four player game", "more than one mode"),
        ("I play Defy", '"Defy" is not on this board'),
        ("recruit is stunned", 'Say "A base 1" or "B base 1"'),
    ],
)
def test_what_is_unclear_changes_nothing(line, message):
    table = seated("A base: Recruit", "B base: Recruit")
    before = table.state
    with pytest.raises(InputError, match=message):
        say(table, line)
    assert table.state is before


@pytest.mark.parametrize(
    "line", ["A moves Fate to left", "I move my gambler to the left", "A moves TF to left"]
)
def test_a_part_of_a_name_or_a_nickname_is_played_and_saved(line):
    table = seated("A base: Twisted Fate, Gambler", line)
    assert saved(table)["sequence"][0]["expect"]["Twisted Fate, Gambler"]["at"] == "left"


@pytest.mark.parametrize(
    ("said", "line"),
    [
        ("I use Ray on their Skulker", "A plays Ray on Shipyard Skulker 2"),
        ("cast Ray at the enemy Skulker", "A plays Ray on Shipyard Skulker 2"),
        ("I attack left with my Skulker", "A moves Shipyard Skulker 1 to left"),
        ("I play Ride the Wind on my Skulker", "A plays Ride the Wind on Shipyard Skulker 1"),
        ("I invite my teammate", "A invites C"),
        ("pass the turn", "A ends the turn"),
    ],
)
def test_a_line_is_said_as_at_a_table(said, line):
    table = seated("It's 2v2. I have Skulker, Ride the Wind and Hextech Ray, B has Skulker at left")
    reply = say(table, said)
    assert (reply.text, reply.refusal) == (line, None)


@pytest.mark.parametrize(
    ("said", "line"),
    [
        ("I flip Block on my Skulker", "A plays Block 1 on Shipyard Skulker 1 from hiding"),
        ("I play my hidden card", "A plays Block 1 from hiding"),
        ("I play Hidden Blade on their Skulker", "A plays Hidden Blade on Shipyard Skulker 2"),
        ("I Gust the Skulker at right", "A plays Gust on Shipyard Skulker 2"),
        ("I ambush Inferna there", "A ambushes Inferna to left"),
        ("I put Inferna facedown", "A hides Inferna at left"),
        ("I flow Shadow Dash", "A plays Shadow Dash with flow"),
        ("use Empower on Rage Amplifier", "A empowers Rage Amplifier"),
        ("my Skulker retreats", "A moves Shipyard Skulker 1 to base"),
        ("I attack with my Skulker", "A moves Shipyard Skulker 1 to right"),
        ("B plays Defy on the enemy Skulker", "B plays Defy on Shipyard Skulker 1"),
    ],
)
def test_a_line_points_at_the_copy_and_the_place_that_are_meant(said, line):
    table = seated(
        "A left: Skulker, hidden Block",
        "I have Rage Amplifier in play and Shadow Dash in my trash",
        "A hand: Block, Gust, Hidden Blade, Inferna",
        "B has Defy, and Skulker at right",
    )
    assert say(table, said).text == line


def test_their_card_is_any_opponents_and_no_teammates():
    table = seated("I have Hextech Ray, my partner has Skulker at left and D has one at right")
    assert say(table, "I play Ray on their Skulker").text == "A plays Ray on Shipyard Skulker 2"


def test_another_players_card_is_not_taken_for_mine():
    table = seated("I have Hextech Ray, and B has Skulker at left")
    with pytest.raises(InputError, match="my Skulker"):
        say(table, "I play Ray on my Skulker")


def test_a_combat_is_said_in_one_sentence():
    table = seated("B is attacking with two Recruits and I am defending right with a Skulker")
    assert saved(table)["sequence"][0]["expect"]["game"]["combat"] == "right"


def test_a_part_that_two_on_the_board_have_is_not_guessed():
    table = seated("A base: Yasuo, Remorseful", "B base: Yasuo, Windrider")
    with pytest.raises(InputError, match="ambiguous"):
        say(table, "A moves Yasuo to left")


WORDS = (
    "A|B|I|has|is|at|left|hand|with|2|a|damage|buffed|hidden|not|and|,|.|as|x|skulker|Long Sword"
)
WORDS += (
    '|wearing|might|remove|add|my|turn|legend|attached to|{|}|{might: 1}|{a}|"|A base:|points|0'
)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.sampled_from(WORDS.split("|")), min_size=1, max_size=8).map(" ".join))
def test_any_words_are_taken_or_else_explained(line):
    table = seated("A base: Shipyard Skulker")
    before = table.state
    try:
        say(table, line)
    except InputError:
        assert table.state is before
    assert table.view().board
