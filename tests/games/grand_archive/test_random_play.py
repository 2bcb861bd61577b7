"""Seeded games of random legal play."""

from functools import cache
from random import Random

import pytest
import yaml

from judge.games.grand_archive import stats
from judge.games.grand_archive.keywords import Word
from judge.games.grand_archive.state import Phase, Zone
from judge.games.reader import Reader
from judge.library.rulebook import rules
from judge.library.script import read_answer
from judge.library.timeline import timeline
from tests.games.grand_archive.scenes import GAME, ruling
from tests.support import EDITION_1_5

SEEDS = range(10)
ON_ATTACKS = ["cleave", "true sight", "unblockable"]
ON_UNITS = [*ON_ATTACKS, "stealth", "taunt", "vigor", "ambush", "retort 1"]
ON_ALLIES = [*ON_UNITS, "hindered", "immortality", "pride 2", *["intercept"] * 4]
EFFECTS = [
    *("wake", "rest", "destroy target ally", "destroy target weapon", "banish target intent"),
    *("return", "take control", "deal 2", "prevent 2", "prevent all", "power -2", "power +2"),
    *("life +1", "life -1", "grant stealth", "grant cleave", "negate", "level +1", "recover 2"),
    *("prepare 1", "draw 2", "end combat", "materialize weapon 0"),
]


def random_side(rng):
    def card(keywords, occasions=("on_attack", "on_hit"), **numbers):
        abilities = {name: rng.choice(EFFECTS) for name in occasions if rng.random() < 0.2}
        return {"keywords": rng.sample(keywords, rng.randrange(3)), **abilities, **numbers}

    def ally():
        occasions = ("on_enter", "on_attack", "on_hit", "on_death")
        return card(ON_ALLIES, occasions, power=rng.randrange(4), life=rng.randint(1, 4))

    weapon = card(ON_ATTACKS, power=1, durability=2, ally_may_wield=rng.random() < 0.5)
    side = {
        "champion": card(ON_UNITS, level=0, life=rng.randint(3, 9), power=rng.randrange(3)),
        "field": [ally(), ally(), weapon, {"durability": 2, "keywords": "siegeable"}],
        "hand": [
            *(ally(), "Horned Knight", "Dreamy Unicorn", "Reckless Slash"),
            card([*ON_ATTACKS, "command"], power=2, speed=rng.choice(["fast", "slow"])),
            *({"effects": effect} for effect in rng.sample(EFFECTS, 5)),
        ],
        "material_deck": ["Lorraine, Wandering Warrior", "Training Sword"],
        "deck": 3,
    }
    return side | ({"memory": ["blank"]} if rng.random() < 0.5 else {})


def random_stage(rng):
    board = {seat: random_side(rng) for seat in "ABCD"[: rng.choice([2, 2, 3, 4])]}
    board["first_turn"] = rng.random() < 0.3
    body = yaml.safe_dump({"board": board, "sequence": [{"do": "settle"}]})
    return ruling(body).answer.script.stage


def check_invariants(position, cards):
    game = position.game
    assert len(game.pieces) + sum(player.deck for player in game.players) == cards
    if position.to_act is None:
        return
    assert not position.waiting.player.lost
    assert not game.triggered
    assert (game.phase is Phase.COMBAT) == (game.combat is not None)
    assert set(game.cards(Zone.STACK)) == {i.source.piece for i in game.stack if not i.ability}
    assert game.cards(Zone.INTENT) == [one for one in [game.combat and game.combat.intent] if one]
    for piece in game.pieces:
        if piece.on_field:
            assert not piece.controller.lost
            assert not stats.is_spent(piece) or piece.has(Word.IMMORTALITY)
        else:
            assert (piece.damage, piece.rested, piece.controller) == (0, False, piece.owner)
        assert not piece.card.is_material or piece.zone not in (Zone.HAND, Zone.GRAVEYARD)
    if game.combat:
        assert all(one.on_field for one in (*game.combat.defenders, *game.combat.retaliators))


@cache
def play(seed):
    """Play to the end, checking each position, and return the events."""
    rng = Random(seed)
    stage = random_stage(rng)
    position = stage.start(timeline(GAME).on(EDITION_1_5))
    cards = len(position.game.pieces) + sum(player.deck for player in position.game.players)

    def decide(decision):
        value = rng.choice(list(decision.options()))
        assert decision.read(read_answer(decision.spell(value), stage))
        return value

    while position.to_act:
        lines = position.legal_lines()
        eager = [line for line in lines if " attacks " in line and rng.random() < 0.7]
        calm = lines[-1:] if rng.random() < 0.5 else lines
        position.perform(stage.read_line(Reader(rng.choice(eager or calm))), decide)
        check_invariants(position, cards)
    assert position.legal_lines() == []
    assert position.picture()[0].notes[-1] == "game over"
    for subject in position.subjects():
        assert stage.subject(subject)[1](position)
    return position.events


@pytest.mark.parametrize("seed", SEEDS)
def test_a_random_game_keeps_its_invariants_and_ends(seed):
    events = play(seed)
    assert events[-1].kind == "game_ended"
    assert {event.rule for event in events} <= set(rules(GAME))


def test_the_same_answers_give_the_same_game():
    assert play.__wrapped__(SEEDS[1]) == play(SEEDS[1])
