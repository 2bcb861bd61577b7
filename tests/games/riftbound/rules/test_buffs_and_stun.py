"""Buffs and stun (Core Rules 424, 427, 701 to 705)."""

from tests.support import holds


def test_a_buff_adds_one_might_and_outlasts_the_turn():
    holds("""
        board:
          A: {hand: [Pit Rookie], base: [{might: 2, as: grunt}]}
        sequence:
          - do: [A plays Pit Rookie on grunt, resolve, A ends the turn]
            expect: {grunt: {buffs: 1, might: 3}}
    """)


def test_a_buffed_unit_can_be_chosen_but_gets_no_second_buff():
    holds("""
        board:
          A: {hand: [Pit Rookie], base: [{might: 2, as: grunt, buffs: 1}]}
        sequence:
          - do: [A plays Pit Rookie on grunt, resolve]
            expect: {grunt: {buffs: 1}, events: {unit_buffed: 0}}
    """)


def test_a_permission_allows_more_buffs_and_each_counts():
    holds("""
        board:
          A: {hand: [Stand United], base: [{card: "Lee Sin, Ascetic", as: lee, buffs: 1}]}
        sequence:
          - do: [A plays Stand United on lee, resolve]
            expect: {lee: {buffs: 2, might: 9}}
          - do: A ends the turn
            expect: {lee: {might: 7}}
    """)


def test_only_a_players_own_buffs_can_be_spent():
    holds("""
        board:
          A: {hand: [Call to Glory], base: [{might: 2, as: grunt}]}
          B: {base: [{might: 2, buffs: 1}]}
        sequence:
          - {refused: A plays Call to Glory on grunt with buff, because: cost}
    """)


def test_which_buff_is_spent_is_a_decision():
    finding = holds("""
        board:
          A: {hand: [Call to Glory], base: [{might: 2, as: x, buffs: 1}, {might: 2, buffs: 1}]}
        sequence:
          - do: A plays Call to Glory on x with buff
            expect: {events: {buff_spent: 1}}
    """)
    assert finding.outcome.branches == 2


def test_a_stunned_unit_deals_no_combat_damage_but_keeps_its_might():
    holds("""
        board:
          A: {hand: [Rune Prison], base: [{might: 3, as: grunt}]}
          B: {left: [{might: 4, as: foe}]}
        sequence:
          - do: [A moves grunt to left, A plays Rune Prison on foe, settle]
            expect: {grunt: {at: base}, foe: {at: left, might: 4, stunned: true}}
    """)


def test_a_stunned_unit_still_moves_and_deals_other_damage():
    holds("""
        board:
          A: {base: [{card: "Yasuo, Remorseful", as: yasuo, stunned: true}]}
          B: {left: [{might: 9, as: foe}]}
        sequence:
          - do: [A moves yasuo to left, resolve]
            expect: {foe: {damage: 6}}
    """)


def test_a_stunned_unit_is_not_stunned_again_and_recovers_with_the_turn():
    holds("""
        board:
          A: {hand: [Rune Prison]}
          B: {base: [{might: 4, as: foe, stunned: true}]}
        sequence:
          - do: [A plays Rune Prison on foe, resolve]
            expect: {events: {unit_stunned: 0}}
          - do: A ends the turn
            expect: {foe: {stunned: false}}
    """)
