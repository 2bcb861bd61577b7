"""Whole games of random legal play."""

from itertools import islice
from random import Random

import pytest

from judge.games.magic.characteristics import has, toughness
from judge.games.magic.state import BLANK, Phase, Zone
from judge.games.magic.terms import Keyword, Type
from judge.games.reader import Reader
from judge.library.cards import pool
from judge.library.rulebook import rules
from judge.library.timeline import timeline
from tests.games.magic.matches import NEW, OLD, creature, scenario, spell
from tests.support import ruling

LIBRARY = 5
PERMANENTS = [
    "{loyalty: 4}",
    "{defense: 3}",
    "{loyalty: 3, power: 3, toughness: 3}",
    "{power: 3, toughness: 3, crew: 2}",
    creature("pinger", "1/1", "pay: 1, tap: true, do: {damage: 1, to: any target}"),
    creature("martyr", "2/1", "when: dies, do: {create: Spirit, power: 1, toughness: 1}"),
    creature("zealot", "2/2", "must: [attack, block]"),
    creature("goon", "3/3", "cant: [attack alone, block alone]"),
    creature("giant", "2/5", "can: block an additional creature"),
    creature("lord", "2/2", "modify: {each: creature, other: true}, power: 1, gains: wither"),
    creature("healer", "1/2", "pay: 1, do: {prevent: all damage, next: 1, to: any target}"),
    creature("troll", "2/2", "pay: 1, do: {regenerate: self}"),
    *(f'"{name}"' for name, card in pool("magic").cards.items() if card.toughness),
]
SPELLS = [
    spell("theft", "gain_control: target permanent"),
    spell("retreat", "remove_from_combat: target permanent"),
    spell("feint", "reselect: target creature"),
    spell("spark", "animate: target permanent, power: 2, toughness: 2"),
    spell("wilt", "modify: {each: creature}, power: -2, toughness: -1"),
    spell("brawl", "fight: target creature, with: target creature"),
    *(f'"{name}"' for name, card in pool("magic").cards.items() if not card.toughness),
]


def random_stage(rng):
    permanents, spells = rng.sample(PERMANENTS, 8), rng.sample(SPELLS, 10)

    def plain():
        keywords = " and ".join(rng.sample(list(Keyword), 2))
        return f"{rng.randrange(6)}/{rng.randrange(1, 6)} with {keywords}"

    def side(half):
        first, *rest = permanents[half::2]
        battlefield = ", ".join([*rest, *(plain() for _ in range(3))])
        hand = ", ".join([first, *spells[half::2]])
        return f"battlefield: [{battlefield}], hand: [{hand}], library: {LIBRARY}, mana: 2WWUBRRGGG"

    return ruling(scenario(side(0), side(1), "do: A passes"), "magic").answer.script.stage


class Match:
    def __init__(self, seed):
        self.rng = Random(seed)
        self.stage = random_stage(self.rng)
        self.position = self.stage.start(timeline("magic").on(OLD if seed % 2 else NEW))

    def decide(self, decision):
        return self.rng.choice(list(islice(decision.options(), 30)))

    def lines(self):
        """Play to the end, yielding after each line."""
        while self.position.to_act:
            offered = self.position.legal_lines()
            eager = [line for line in offered if "ends the turn" not in line]
            line = self.rng.choice(eager if self.rng.random() < 0.9 else offered)
            self.position.perform(self.stage.read_line(Reader(line)), self.decide)
            yield line


def check_invariants(game, handles):
    cards = [one for one in game.objects.values() if not one.is_token]
    assert [one.handle for one in cards if one.card is not BLANK] == handles
    for player in game.players:
        assert player.library + sum(o.card is BLANK and o.owner is player for o in cards) == LIBRARY
    assert not any(one.left for one in game.objects.values())
    assert set(game.in_zone(Zone.STACK)) == {item.source for item in game.stack if item.is_spell}
    if game.losers:
        return
    assert all(player.life > 0 for player in game.players)
    for one in game.creatures():
        assert toughness(game, one) > (0 if has(game, one, Keyword.INDESTRUCTIBLE) else one.damage)
    assert all(one.loyalty for one in game.permanents() if one.is_a(Type.PLANESWALKER))
    assert set(game.attacks) <= set(game.creatures(game.active))
    assert set(game.blocking) <= set(game.creatures(game.defending))
    blockers = [one for attack in game.attacks.values() for one in attack.blockers]
    assert set(blockers) <= set(game.blocking)
    assert game.step.phase is Phase.COMBAT or not (game.attacks or game.blocking)


@pytest.mark.parametrize("seed", range(12))
def test_a_random_game_keeps_the_invariants_and_ends(seed):
    match = Match(seed)
    position = match.position
    for _ in islice(match.lines(), 3000):
        check_invariants(position.game, match.stage.labels.handles)
        assert position.picture()
    assert position.game.losers
    assert position.legal_lines() == []
    assert {event.rule for event in position.events} <= set(rules("magic"))
    for name in position.subjects():
        table, find = match.stage.subject(name)
        for prop in table.values():
            prop.read(position, find(position), match.decide)


@pytest.mark.parametrize("seed", range(2))
def test_the_same_answers_give_the_same_game(seed):
    one, other = Match(seed), Match(seed)
    assert list(one.lines()) == list(other.lines())
    assert one.position.events == other.position.events


def test_every_line_on_offer_is_accepted():
    for stop in range(0, 60, 12):
        first = Match(stop)
        list(islice(first.lines(), stop))
        for line in first.position.legal_lines():
            match = Match(stop)
            list(islice(match.lines(), stop))
            match.position.perform(match.stage.read_line(Reader(line)), match.decide)
            check_invariants(match.position.game, match.stage.labels.handles)
