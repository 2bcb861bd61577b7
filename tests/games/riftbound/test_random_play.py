"""Seeded random legal play, in every rules period, ends in a win and keeps the invariants."""

import random
from collections import Counter

import pytest

from judge.games.riftbound.costs import runes
from judge.games.riftbound.language.terms import Zone
from judge.games.riftbound.model.modes import Mode
from judge.games.riftbound.turn import cleanup
from judge.library.timeline import timeline
from tests.games.riftbound.whole_games import decks, driver

EACH_PERIOD = range(len(driver.PERIODS))


def assert_is_won(result):
    if result.problem and result.problem.what.startswith("The rules do not say"):
        pytest.skip(result.problem.what)
    assert result.problem is None, "\n".join(str(result).splitlines()[-80:])
    assert result.first_player_won is not None


@pytest.mark.parametrize("seed", range(3 * len(EACH_PERIOD)))
def test_a_game_is_played_from_the_mulligan_to_a_win(seed):
    assert_is_won(driver.play(seed))


@pytest.mark.parametrize("seed", range(-2 * len(EACH_PERIOD), 0))
def test_a_crowded_board_is_played_to_a_win(seed):
    assert_is_won(driver.play(seed))


@pytest.mark.parametrize("mode", [Mode.SKIRMISH, Mode.WAR, Mode.TEAMS])
@pytest.mark.parametrize("seed", [-1, 7])
def test_a_game_of_three_or_four_is_played_to_a_win(seed, mode):
    assert_is_won(driver.play(seed, mode))


def test_a_seed_settles_the_game():
    assert driver.play_once(7) == driver.play_once(7) != driver.play_once(15)


@pytest.mark.parametrize("seed", EACH_PERIOD)
def test_random_decks_are_legal(seed):
    chance, day = random.Random(seed), driver.day_of(seed)
    for deck in (decks.random_deck(chance, day) for _ in range(20)):
        main, champion = [deck.champion, *deck.main], deck.legend.tags[-1]
        assert (len(main), len(deck.runes), len(set(deck.battlefields))) == (40, 12, 3)
        assert deck.champion.supertype == "champion"
        signatures = [card for card in main if card.supertype == "signature"]
        assert len(signatures) <= 3
        assert all(champion in card.tags for card in (deck.champion, *signatures))
        assert all(n <= decks.most_copies(card) for card, n in Counter(main).items())
        for card in (*main, *deck.runes, *deck.battlefields):
            assert set(card.domains) <= set(deck.legend.domains)
            assert timeline("riftbound").on(day).card(card.name) is card


def lose_a_card(game):
    del game.turn.player.zones[Zone.DECK][-1:]


def overspend(game):
    game.turn.player.energy = -1


@pytest.mark.parametrize(
    ("module", "name", "broken", "what"),
    [
        (runes, "empty_pools", lose_a_card, "no card is lost or doubled"),
        (runes, "empty_pools", overspend, "no resource is negative"),
        (cleanup.control, "is_abandoned", lambda *_: False, "whoever has units there has control"),
    ],
)
def test_a_broken_engine_is_caught(monkeypatch, module, name, broken, what):
    monkeypatch.setattr(module, name, broken)
    problem = next(filter(None, (driver.play(seed).problem for seed in range(1, 20))))
    assert (problem.kind, problem.what) == ("invariant", what)
