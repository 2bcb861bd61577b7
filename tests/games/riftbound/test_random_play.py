"""Seeded random legal play, with every scripted card, keeps the engine's invariants."""

import json
import random
from collections import Counter
from itertools import islice

import pytest

from judge.games.riftbound import layers
from judge.games.riftbound.discretionary import EndTurn, Pass, is_neutral_open
from judge.games.riftbound.language.terms import Domain, Zone
from judge.library.cards import pool
from judge.library.rulebook import periods, rules
from judge.library.timeline import timeline
from tests.support import ruling

ACTIONS = 150
DAYS = [period.effective for period in periods("riftbound")]


def scripted(setting, *types):
    return [
        name
        for name, card in pool("riftbound").cards.items()
        if card.supported and card.type in types and not card.is_token
        if card.set not in setting.unreleased
    ]


def random_position(chance, setting):
    def side():
        main = scripted(setting, "unit", "gear", "spell")
        return {
            "legend": chance.choice(scripted(setting, "legend")),
            "hand": chance.choices(main, k=7),
            "deck": chance.choices(main, k=chance.choice([3, 25])),
            "base": chance.choices(scripted(setting, "unit", "gear"), k=4),
            "runes": [*Domain, *chance.choices(list(Domain), k=4)],
            "rune_deck": chance.choices(list(Domain), k=2),
            "points": chance.randrange(6),
        }

    left, right = chance.sample(scripted(setting, "battlefield"), 2)
    board = {"battlefields": {"left": left, "right": right}, "A": side(), "B": side()}
    script = ruling(f"board: {json.dumps(board)}\nsequence: [do: settle]").answer.script
    return script.stage.start(setting)


def play(seed, day):
    chance = random.Random(seed)
    position = random_position(chance, timeline("riftbound").on(day))

    def decide(decision):
        return chance.choice(list(islice(decision.options(), 40)))

    for _ in range(ACTIONS):
        if position.priority is None:
            break
        options = list(islice(position.priority.options(), 60))
        # Using a rune for nothing is always possible, and would crowd everything else out.
        weights = [weight(action) for action in options]
        position.take(chance.choices(options, weights)[0], decide)
        check_invariants(position)
    return position.game


def weight(action):
    source = getattr(action, "source", None)
    if source is not None and source.card.type == "rune":
        return 0.02
    return {Pass: 3, EndTurn: 0.5}.get(type(action), 1 / len(getattr(action, "units", "1")) ** 2)


def check_invariants(position):
    game = position.game
    placed = [*game.board, *(o for p in game.players for zone in p.zones.values() for o in zone)]
    assert Counter(obj.piece for obj in placed) == Counter(game.pieces), "no card lost or doubled"
    assert all(obj.present and obj.piece.object is obj for obj in placed)
    if position.priority is None:
        assert game.winner
        return
    cards = [item.source for item in game.chain.items if item.is_spell or item.is_permanent]
    assert Counter(game.in_zone(Zone.CHAIN)) == Counter(cards)
    assert not any(item.pending or item.is_permanent for item in game.chain.items)
    assert not any(layers.has_lethal_damage(game, unit) for unit in game.units())
    assert all(player.energy >= 0 for player in game.players)
    for obj in game.board:
        assert obj.attached_to is None or obj.attached_to.on_board
        assert obj.attached_to is None or obj.attached_to.location is obj.location
        assert obj.role is None or obj.location is game.combat.battlefield
    for card in game.in_zone(Zone.FACEDOWN):
        assert card.controller is card.location.controller
    if is_neutral_open(game):
        assert position.priority.holder is game.turn.player
        for battlefield in game.battlefields:
            holders = game.players_at(battlefield)
            # Before January 2026 an attacker could be left stuck at an emptied battlefield.
            is_stuck = not game.setting.follows("only-showdowns-freeze-control")
            if not (is_stuck and battlefield.contested_by):
                assert battlefield.contested_by is None
                assert holders == ([battlefield.controller] if battlefield.controller else [])


@pytest.mark.parametrize("seed", range(30))
def test_todays_rules_keep_their_invariants(seed):
    game = play(seed, DAYS[-1])
    assert {event.rule for event in game.events} <= rules("riftbound").keys()


@pytest.mark.parametrize("day", DAYS[:-1], ids=str)
def test_earlier_rules_keep_their_invariants(day):
    assert all(play(seed, day).events for seed in range(100, 103))


@pytest.mark.parametrize("seed", range(3))
def test_the_same_answers_give_the_same_game(seed):
    first, second = play(seed, DAYS[-1]), play(seed, DAYS[-1])
    assert [event.text for event in first.events] == [event.text for event in second.events]
