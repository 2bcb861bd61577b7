"""What a position offers to somebody playing it line by line."""

import json
import random
from itertools import islice

import pytest

from judge.games.reader import Reader
from judge.games.riftbound.language.terms import Domain
from judge.library.cards import pool
from judge.library.timeline import timeline
from tests.support import EDITION_1_5, ruling

BOARD = """
  A:
    runes: [fury, fury, fury]
    hand: [Legion Rearguard, Cleave, Cleave, Block, Mountain Drake, blank]
    base: [Seal of Rage, {might: 1, count: 2}]
    left: [Recruit, {card: Sprite Call, facedown: true}]
  B:
    points: 7
    hand: [Gust, Vengeance]
    right: [Shipyard Skulker as skulker]
"""


class Table:
    """Lines played on a board, with decisions settled by seeded chance."""

    def __init__(self, board, *lines, seed=0):
        self.stage = ruling(f"board: {board}\nsequence: [do: settle]").answer.script.stage
        self.position = self.stage.start(timeline("riftbound").on(EDITION_1_5))
        self.chance = random.Random(seed)
        for line in lines:
            self.play(line)

    def play(self, line):
        self.position.perform(self.stage.read_line(Reader(line)), self.decide)

    def decide(self, decision):
        return self.chance.choice(list(islice(decision.options(), 20)))

    def check_subjects(self):
        found = [self.stage.subject(name)[1] for name in self.position.subjects()]
        assert len({id(find(self.position)) for find in found}) == len(found)


def random_board(chance):
    cards = [one for one in pool("riftbound").cards.values() if one.supported and not one.is_token]

    def some(number, *types):
        return chance.choices([one.name for one in cards if one.type in types], k=number)

    def side(battlefield):
        return {
            "legend": some(1, "legend")[0],
            "hand": some(7, "unit", "gear", "spell"),
            "base": some(4, "unit", "gear"),
            battlefield: some(1, "unit"),
            "runes": [*Domain, *chance.choices(list(Domain), k=3)],
        }

    return json.dumps({"A": side("left"), "B": side("right")})


def test_an_open_main_phase_offers_each_kind_of_action_once():
    position = Table(BOARD).position
    assert position.to_act == "A"
    assert position.legal_lines() == [
        "A plays Legion Rearguard",
        "A plays Legion Rearguard with accelerate",
        "A plays Legion Rearguard to left",
        "A plays Legion Rearguard to left with accelerate",
        "A plays Cleave 1",
        "A plays Block",
        "A plays Sprite Call",
        "A activates Seal of Rage",
        "A activates Fury Rune 1",
        "A moves Recruit to base",
        "A moves unit 1 to left",
        "A moves unit 1 and unit 2 to left",
        "A moves unit 1 to right",
        "A moves unit 1 and unit 2 to right",
        "A ends the turn",
    ]


def test_hiding_is_offered_where_there_is_room():
    lines = Table(BOARD, "A plays Sprite Call", "settle").position.legal_lines()
    assert [line for line in lines if "hides" in line] == ["A hides Block at left"]


def test_a_chain_offers_only_reactions_and_passing():
    position = Table(BOARD, "A plays Cleave 1", "A passes").position
    assert position.to_act == "B"
    assert position.legal_lines() == ["B plays Gust", "B passes", "resolve", "settle"]


def test_a_finished_game_offers_nothing():
    position = Table(BOARD, "A ends the turn").position
    assert (position.to_act, position.legal_lines()) == (None, [])


@pytest.mark.parametrize(
    "before",
    [(), ("A plays Sprite Call", "settle"), ("A moves unit 1 to right",), ("A plays Cleave 1",)],
)
def test_every_offered_line_is_accepted(before):
    for line in Table(BOARD, *before).position.legal_lines():
        table = Table(BOARD, *before)
        earlier = len(table.position.events)
        table.play(line)
        assert len(table.position.events) > earlier


def test_offering_changes_nothing():
    position = Table(BOARD).position
    before = (position.picture(), len(position.events))
    position.legal_lines()
    assert (position.picture(), len(position.events)) == before


def test_subjects_include_tokens_made_in_play_but_not_what_fills_a_deck():
    board = "{A: {hand: [Sprite Call], base: [Recruit as grunt]}}"
    table = Table(board, "A plays Sprite Call", "settle", "A ends the turn")
    expected = ["game", "A", "B", "left", "right", "grunt", "Sprite Call", "new Sprite 1"]
    assert table.position.subjects() == expected
    table.check_subjects()


@pytest.mark.parametrize("seed", range(3))
def test_a_game_can_be_played_from_the_offered_lines_alone(seed):
    table = Table(random_board(random.Random(seed)), seed=seed)
    for _ in range(40):
        lines = table.position.legal_lines()
        assert bool(lines) == bool(table.position.to_act)
        if lines:
            table.play(table.chance.choice([one for one in lines if " Rune" not in one]))
    table.check_subjects()


@pytest.mark.parametrize(("enemy", "offered"), [("base", False), ("left", True)])
def test_a_facedown_spell_is_offered_only_with_its_targets(enemy, offered):
    board = """{turn: B, A: {left: [{might: 2}, {card: Facebreaker, facedown: true}]},
        B: {hand: [Cleave], base: [{might: 1, as: foe}]}}"""
    moves = ["B moves foe to left"] if enemy == "left" else []
    table = Table(board.replace("\n", ""), *moves, "B plays Cleave on foe", "B passes")
    assert ("A plays Facebreaker" in table.position.legal_lines()) == offered


def test_two_abilities_of_one_name_are_spelt_differently():
    table, spelt = Table("{A: {base: [Legion Marauder]}}"), []

    def decide(decision):
        spelt.extend(map(decision.spell, decision.options()))
        return next(decision.options())

    table.position.perform(table.stage.read_line(Reader("A activates Legion Marauder")), decide)
    assert spelt == ["A chooses 1 for Legion Marauder", "A chooses 2 for Legion Marauder"]


def test_a_card_in_hand_is_not_offered_at_its_price_from_elsewhere():
    lines = Table("{A: {hand: [Void Drone], runes: [fury]}}").position.legal_lines()
    assert "A plays Void Drone" not in lines
