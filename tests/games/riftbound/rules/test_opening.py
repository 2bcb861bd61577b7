"""Opening hands, mulligans and the first turns."""

import pytest

from judge.faults import InputError
from judge.games.riftbound.scenario.setup import BLANK_KEYS
from judge.library.rulebook import periods
from judge.library.script import read_answer
from judge.library.timeline import timeline
from tests.support import EDITION_1_5, holds, ruling

DECK = "[Cleave, Gust, Block, Charm, Defy, Rebuke, Stupefy, Vengeance]"


def position(board):
    stage = ruling(f"board: {board}\nsequence: [do: settle]").answer.script.stage
    return stage.start(timeline("riftbound").on(EDITION_1_5))


@pytest.mark.parametrize("day", [period.effective for period in periods("riftbound")], ids=str)
def test_only_the_second_player_channels_three_and_both_draw(day):
    holds(
        """
        board: {start: mulligan, turn: B}
        sequence:
          - do: B keeps
            expect: {A: {hand: 4, runes: 0}, B: {hand: 4}, events: {hand_kept: 1, turn_began: 0}}
          - do: A keeps their hand
            expect: {A: {turns: 0}, B: {hand: 5, runes: 2, turns: 1}, game: {turn: B, priority: B}}
          - do: B ends the turn
            expect: {A: {hand: 5, runes: 3}}
          - do: [A ends the turn, B ends the turn]
            expect: {A: {runes: 5}, B: {runes: 4}}
        """,
        on=day,
    )


def test_a_mulligan_draws_from_the_top_and_recycles_in_a_random_order():
    holds(f"""
        board: {{start: mulligan, A: {{deck: {DECK}}}}}
        sequence:
          - do: A mulligans Cleave and Charm
            choices: [chance chooses 2 for Cleave]
            expect:
              A: {{hand: 4, deck: 4}}
              Defy: {{at: hand}}
              Rebuke: {{at: hand}}
              Cleave: {{from_bottom: 2}}
              Charm: {{from_bottom: 1}}
              events: {{mulligan_taken: 1, card_drawn: 2, card_recycled: 2, card_discarded: 0}}
    """)


def test_each_player_has_one_mulligan_of_two_cards_in_turn_order():
    holds(f"""
        board: {{start: mulligan, A: {{deck: {DECK}}}}}
        sequence:
          - {{refused: B keeps, because: priority}}
          - {{refused: A mulligans Cleave and Gust and Block, because: choice}}
          - {{refused: A mulligans Defy, because: place}}
          - {{refused: A mulligans Gust and Gust, because: place}}
          - {{refused: A ends the turn, because: timing}}
          - {{refused: A plays Cleave, because: timing}}
          - do: A mulligans Gust
          - {{refused: A mulligans Defy, because: priority}}
          - do: B mulligans blank and blank card
            expect: {{events: {{card_recycled: 2}}}}
          - {{refused: A mulligans Defy, because: timing}}
    """)


def test_the_first_turn_is_paid_for_with_the_runes_channeled():
    holds("""
        board:
          start: mulligan
          A: {hand: [Vanguard Sergeant, Legion Rearguard], rune_deck: [fury, fury, fury]}
        sequence:
          - do: settle
            expect: {events: {hand_kept: 2}}
          - {refused: A plays Vanguard Sergeant, because: cost}
          - do: A plays Legion Rearguard
            expect: {A: {units: 1, ready_runes: 0}}
    """)


def test_the_picture_shows_that_play_has_not_begun():
    state = position("{start: mulligan, turn: B}").picture()[0]
    assert state.notes == ("B goes first", "B may mulligan")


def test_each_different_mulligan_is_offered_once():
    assert position("{start: mulligan, A: {hand: [Gust]}}").legal_lines() == [
        "A keeps",
        "A mulligans Gust",
        "A mulligans blank card",
        "A mulligans Gust and blank card",
        "A mulligans blank card and blank card",
        "settle",
    ]


@pytest.mark.parametrize(
    ("side", "cause"),
    [
        ("{base: [Vanguard Sergeant]}", 'cannot have "base" before the first turn'),
        ("{points: 1}", 'cannot have "points"'),
        ("{runes: [fury]}", 'cannot have "runes"'),
        ("{hand: [{card: blank, count: 5}]}", "an opening hand has 4"),
        ("{deck: [Gust]}", "too small"),
    ],
)
def test_a_board_at_the_mulligan_has_nothing_from_later(side, cause):
    with pytest.raises(InputError, match=cause):
        position(f"{{start: mulligan, B: {side}}}")


@pytest.mark.parametrize("name", ["blank card", "blank"])
def test_a_card_of_a_default_deck_can_be_named_in_an_answer(name):
    stage = ruling("board: {A: {hand: [Gust]}}\nsequence: [do: settle]").answer.script.stage
    assert set(read_answer(f"A chooses {name} for Gust", stage).keys) == BLANK_KEYS
