"""Whole games from the deal, with seeded random choices among the legal lines."""

import random
from collections import Counter

import pytest

from judge.games.monster_duel.state import Zone
from judge.games.protocol import Illegal
from judge.games.reader import Reader
from judge.library.cards import pool
from judge.library.rulebook import rules
from judge.library.timeline import timeline
from tests.games.monster_duel.scenes import GAME, scenario
from tests.support import EDITION_1_5, ruling

PLAIN = [
    "{hp: 3, keywords: [fire-shy, undrownable], attack: 2, count: 2}",
    "{hp: 4, keywords: shield, attacks: [{heal: 2}, {damage: 1, hits: all opponents, stops: yes}]}",
    "{hp: 2, lifespan: 1, attacks: {seduces: true}}",
    "{hp: 3, attacks: {damage: 1, poison: 2, hits: all monsters}}",
]
DECK = ", ".join([*pool(GAME).cards, *PLAIN])
BOARD = f"deck: [{DECK}], supply: [blank, {{xp: 3}}, {{energy: 2}}]"
MAX_LINES = 150


class Table:
    def __init__(self, seed):
        self.stage = ruling(scenario(BOARD, "do: deal"), GAME).answer.script.stage
        self.position = self.stage.start(timeline(GAME).on(EDITION_1_5))
        self.random = random.Random(seed)

    def perform(self, text):
        self.position.perform(self.stage.read_line(Reader(text)), self.decide)

    def decide(self, decision):
        return self.random.choice(list(decision.options()))

    def play(self):
        for _ in range(MAX_LINES):
            if not (lines := self.position.legal_lines()):
                return
            self.perform(self.random.choice(lines))
            yield self.position.game


def check_invariants(duel):
    assert len(duel.monsters) == 24
    assert len(duel.cards(None, Zone.PILE)) == sum(player.unseen for player in duel.players)
    owned = Counter(monster.owner for monster in duel.monsters)
    for player in duel.players:
        assert owned[player] + player.unseen == 12
        assert min(player.energy, player.xp, player.hp, player.unseen) >= 0
        has_cards = duel.side(player) or duel.cards(player, Zone.HAND) or duel.pile_size(player)
        has_lost = not player.hp or (not has_cards and bool(duel.side(duel.opponent(player))))
        assert has_lost == (duel.winner is duel.opponent(player))
        assert player.hp == 10 or duel.round > 1
    for monster in duel.monsters:
        if monster.zone is Zone.BATTLEFIELD:
            assert 0 < monster.hp <= monster.card.hp
            assert monster.status.seduced_by in (None, *duel.battlefield)
        else:
            assert monster.controller is monster.owner
            assert not monster.status.is_marked
    keywords = {keyword for monster in duel.battlefield for keyword in monster.card.keywords}
    assert not keywords >= {"fire-bearer", "fire-shy"}


@pytest.mark.parametrize("seed", range(25))
def test_every_legal_line_is_accepted_and_keeps_the_invariants(seed):
    table = Table(seed)
    for duel in table.play():
        check_invariants(duel)
    position = table.position
    assert {event.rule for event in position.events} <= set(rules(GAME))
    assert (position.to_act is None) == position.game.is_over
    assert all(area.notes or area.contents for area in position.picture())
    for name in position.subjects():
        properties, find = table.stage.subject(name)
        for prop in properties.values():
            prop.read(position, find(position), table.decide)


@pytest.mark.parametrize("seed", range(6))
def test_a_line_that_is_not_listed_is_refused(seed):
    table = Table(seed)
    for duel in table.play():
        listed, player = table.position.legal_lines(), duel.active
        lines = [f"{player} summons {card}" for card in table.random.sample(duel.monsters, 3)]
        idle = (one for one in duel.battlefield if not any(str(one) in line for line in listed))
        lines += [f"{player} uses {monster}" for monster in idle]
        for line in (line for line in lines if line not in listed):
            with pytest.raises(Illegal) as refusal:
                table.perform(line)
            assert refusal.value.rule in rules(GAME)


def test_the_same_answers_give_the_same_game_and_games_are_won_both_ways():
    def events(seed):
        table = Table(seed)
        list(table.play())
        return table.position.events

    games = [events(seed) for seed in range(12)]
    assert games[0] == events(0) != games[1]
    assert {game[-1].rule for game in games} >= {"game.win", "game.nothing-left"}
