"""Random legal play from random boards, with what must hold after every line."""

import random
from collections import Counter
from copy import deepcopy
from functools import cache
from itertools import islice

import pytest

from judge.faults import Faults
from judge.games.protocol import Illegal
from judge.games.reader import Reader
from judge.games.two_shall_fall.cards import Kind
from judge.games.two_shall_fall.engine import ENGINE
from judge.games.two_shall_fall.hexes import Grid
from judge.games.two_shall_fall.scenario.board import Board, Placed, Side
from judge.games.two_shall_fall.state import Pile, Player
from judge.games.two_shall_fall.traits import WITH_MAGIC, WITH_NUMBER, T, Trait
from judge.library.cards import pool
from judge.library.rulebook import rules
from judge.library.timeline import timeline
from tests.games.two_shall_fall.playing import GAME
from tests.support import EDITION_1_5

SEEDS = range(25)
LINES = 50
GRID = Grid(4, 4)


def trait(chance, name):
    magic = chance.choice(["arcane", "divine"]) if name in WITH_MAGIC else None
    value = chance.randint(1, 2) if magic or name in WITH_NUMBER else None
    return Trait(trait=name, magic=magic, value=value)


def unit(chance, at=None):
    names = chance.sample([name for name in T if name is not T.SPELL], chance.randint(0, 4))
    return Placed(
        at=at and str(at),
        kind=chance.choice(list(Kind)),
        atk=chance.randint(0, 3),
        move=chance.randint(0, 3),
        traits=tuple(trait(chance, name) for name in names),
    )


def side(chance, hexes):
    effects = ({"deals": 2}, {"heals": 2}, {})
    spells = (Placed(traits=(trait(chance, T.SPELL),), range=2, **one) for one in effects)
    return Side(units=tuple(unit(chance, at) for at in hexes), hand=(unit(chance), *spells))


def started(chance):
    hexes, faults = chance.sample(GRID.hexes(), 8), Faults()
    board = Board(columns=4, rows=4, A=side(chance, hexes[:4]), B=side(chance, hexes[4:]))
    setting = timeline(GAME).on(EDITION_1_5)
    stage = ENGINE.stage(board, setting.cards, pool(GAME).names, faults)
    stage.check(setting, faults)
    assert faults.found == []
    return stage, stage.start(setting)


def perform(stage, position, line, chance):
    action = stage.read_line(Reader(line))
    position.perform(action, lambda decision: chance.choice(list(decision.options())))


def play(seed):
    """The stage and the position after each line."""
    chance = random.Random(seed)
    stage, position = started(chance)
    for _ in range(LINES):
        perform(stage, position, chance.choice(position.legal_lines()), chance)
        yield stage, position


@cache
def events(seed):
    *_, (_, position) = play(seed)
    return position.events


@pytest.mark.parametrize("seed", SEEDS)
def test_invariants_hold_after_every_line(seed):
    gone = set()
    for _, position in play(seed):
        game = position.game
        units = game.units()
        piled = [card for one in Player for pile in Pile for card in game.pile(one, pile)]
        assert sorted(map(id, units + piled)) == sorted(map(id, game.pieces))
        assert len({one.hex for one in units}) == len(units)
        assert gone <= (gone := {one for one in game.pieces if one.at is Pile.DISCARD})
        for one in units:
            assert GRID.holds(one.hex)
            assert 0 < one.hp <= one.card.hp
            assert 0 <= one.markers <= one.card.x(T.ARMOURED)
            assert not (one.has(T.SLOW) and one.moved and one.acted)
            assert one.has(T.BLITZ) or not (one.placed_this_turn and (one.moved or one.acted))
            assert one.owner == position.to_act or not (one.moved or one.acted)
        assert [area.title for area in position.picture()] == ["Game", "A", "B"]


@pytest.mark.parametrize("seed", SEEDS[:2])
def test_the_same_answers_give_the_same_game(seed):
    assert events.__wrapped__(seed) == events(seed)


def test_random_play_reaches_every_kind_of_event_and_cites_real_rules():
    seen = [event for seed in SEEDS for event in events(seed)]
    assert {event.kind for event in seen} == set(ENGINE.events)
    assert {event.rule for event in seen} <= set(rules(GAME))


def test_no_unit_attacks_more_often_than_its_action_allows():
    for seed in SEEDS:
        attacks = Counter()
        for event in events(seed):
            if event.kind == "turn_began":
                attacks.clear()
            elif event.kind == "attack_declared":
                attacks[event.rule, *event.text.split()[:2]] += 1
                assert max(attacks.values()) == 1


@pytest.mark.parametrize("seed", SEEDS[:2])
def test_the_legal_lines_are_exactly_those_that_are_accepted(seed):
    for stage, position in islice(play(seed), 0, LINES, 12):
        player, names = position.to_act, [piece.name for piece in position.game.pieces]
        tried = [f"{player} {verb} {name}" for verb in ("places", "moves") for name in names]
        tried += [f"{player} attacks {one} with {other}" for one in names for other in names]
        legal = position.legal_lines()
        # A refusal comes before any change, so only a legal line needs a copy.
        for line in legal:
            setting = position.game.setting
            trial = deepcopy(position, {id(setting): setting, id(position.events): []})
            perform(stage, trial, line, random.Random(0))
        for line in set(tried) - set(legal):
            with pytest.raises(Illegal):
                perform(stage, position, line, random.Random(0))


def test_every_subject_can_be_expected_of():
    stage, position = started(random.Random(0))
    for name in position.subjects():
        table, find = stage.subject(name)
        assert next(iter(table.values())).read(position, find(position), None) is not None
