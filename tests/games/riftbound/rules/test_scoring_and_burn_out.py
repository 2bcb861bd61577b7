"""Scoring, winning and burning out (Core Rules 193 to 196, 432, 469 to 474)."""

from tests.support import holds


def test_a_battlefield_scores_once_a_turn():
    holds("""
        board:
          A: {hand: [Flash], base: [{might: 2, as: grunt}, "Kai'Sa, Survivor as kaisa"]}
        sequence:
          - do: [A moves grunt to left, settle, A plays Flash on grunt, settle]
          - do: [A moves kaisa to left, settle]
            expect: {left: {controller: A}, A: {points: 1, hand: 0}}
    """)


def test_a_held_battlefield_cannot_be_conquered_that_turn():
    holds("""
        board:
          B: {left: [{might: 2, as: x}], base: [{might: 2, as: y}]}
        sequence:
          - do: [A ends the turn, B moves x to base, B moves y to left, settle]
            expect: {B: {points: 1}, events: {battlefield_held: 1, battlefield_conquered: 0}}
    """)


def test_each_player_can_score_the_same_battlefield_in_one_turn():
    holds("""
        board:
          A: {hand: [Charm], base: [{might: 1, as: grunt}]}
          B: {base: [{might: 5, as: foe}]}
        sequence:
          - do: [A moves grunt to left, settle, A plays Charm on foe to left, settle]
            expect: {A: {points: 1}, B: {points: 1}}
    """)


def test_the_final_point_by_conquest_needs_every_battlefield():
    holds("""
        board:
          A: {points: 7, base: ["Kai'Sa, Survivor as kaisa", {might: 2, as: grunt}]}
        sequence:
          - text: One card replaces the point, and the conquer trigger still draws its own.
            do: [A moves kaisa to left, settle]
            expect: {A: {points: 7, hand: 2}, game: {winner: none}}
          - do: [A moves grunt to right, settle]
            expect: {A: {points: 8}, game: {winner: A}}
    """)


def test_controlling_the_other_battlefield_is_not_scoring_it():
    holds("""
        board:
          A: {points: 7, base: [{might: 2, as: grunt}], right: [{might: 2}]}
        sequence:
          - do: [A moves grunt to left, settle]
            expect: {A: {points: 7, hand: 1}}
    """)


def test_a_hold_and_a_conquer_score_every_battlefield():
    holds("""
        board:
          B: {points: 6, base: [{might: 2, as: grunt}], right: [{might: 2}]}
        sequence:
          - do: [A ends the turn, B moves grunt to left, settle]
            expect: {game: {winner: B}}
    """)


def test_a_hold_takes_the_final_point_freely_and_ends_the_game():
    holds("""
        board:
          B: {points: 7, right: [{might: 2}]}
        sequence:
          - do: A ends the turn
            expect: {game: {winner: B, priority: none}, B: {hand: 0}}
    """)


def test_an_effect_takes_the_final_point_freely():
    holds("""
        board:
          B: {points: 6, right: ["Ahri, Alluring"]}
        sequence:
          - do: [A ends the turn, settle]
            expect: {game: {winner: B}}
    """)


def test_the_final_point_follows_the_victory_score():
    holds("""
        board:
          battlefields: {right: Aspirant's Climb}
          A: {points: 7, base: [{might: 2, as: grunt}]}
        sequence:
          - do: [A moves grunt to left, settle]
            expect: {A: {points: 8, hand: 0}, game: {winner: none}}
    """)


def test_a_win_needs_the_lead():
    holds("""
        board:
          A: {points: 8}
          B: {points: 8}
        sequence:
          - do: A ends the turn
            expect: {game: {winner: none, turn: B}}
    """)


def test_burning_out_recycles_the_trash_gives_a_point_and_finishes_the_draw():
    holds("""
        board:
          A: {hand: [Hidden Blade]}
          B: {left: [Mystic Poro], deck: [Gust]}
        sequence:
          - do: [A plays Hidden Blade on Mystic Poro, resolve]
            expect: {Gust: {at: hand}, Mystic Poro: {at: hand}, A: {points: 1}, B: {trash: 0}}
    """)


def test_drawing_the_last_card_is_no_burn_out():
    holds("""
        board:
          B: {deck: [Gust]}
        sequence:
          - do: A ends the turn
            expect: {B: {deck: 0}, A: {points: 0}}
    """)


def test_the_recycled_trash_is_in_a_random_order():
    finding = holds("""
        board:
          B: {deck: [], trash: [Gust, Charm, Cleave]}
        sequence:
          - do: A ends the turn
            expect: {B: {deck: 2, hand: 1}}
    """)
    assert finding.outcome.branches == 3


def test_with_no_trash_a_player_burns_out_until_they_lose():
    holds("""
        board:
          B: {deck: []}
        sequence:
          - do: A ends the turn
            expect: {game: {winner: A}, A: {points: 8}, events: {burned_out: 8}}
    """)


def test_looking_at_an_empty_deck_is_no_burn_out():
    holds("""
        board:
          A: {hand: [Mystic Poro], deck: []}
        sequence:
          - do: [A plays Mystic Poro, settle]
            expect: {B: {points: 0}}
    """)
