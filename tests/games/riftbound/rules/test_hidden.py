"""Hiding cards and playing them from facedown (Core Rules 107.3, 422, 811)."""

from tests.support import holds


def test_hiding_costs_one_power_of_any_domain_and_opens_no_chain():
    holds("""
        board:
          A: {hand: [Hidden Blade], left: [{might: 1}], runes: [fury]}
        sequence:
          - do: A hides Hidden Blade at left
            expect:
              Hidden Blade: {at: left, facedown: true}
              A: {runes: 0}
              game: {chain: 0, priority: A}
              events: {card_played: 0}
    """)


def test_hiding_must_be_paid_for():
    holds("""
        board:
          A: {hand: [Hidden Blade], left: [{might: 1}], runes: []}
        sequence:
          - {refused: A hides Hidden Blade at left, because: cost}
    """)


def test_hiding_needs_the_keyword_and_a_free_battlefield_of_ones_own():
    holds("""
        board:
          A: {hand: [Hidden Blade, Block, Gust], left: [{might: 1}]}
        sequence:
          - {refused: A hides Gust at left, because: choice}
          - {refused: [A hides Block at right, A hides Block at base], because: place}
          - do: A hides Hidden Blade at left
          - {refused: A hides Block at left, because: place}
    """)


def test_a_champion_can_be_hidden_from_its_zone():
    holds("""
        board:
          A: {champion: "Teemo, Strategist as teemo", left: [{might: 1}]}
        sequence:
          - do: A hides teemo at left
            expect: {teemo: {facedown: true}, A: {units: 1}}
    """)


def test_a_card_cannot_be_hidden_during_a_chain():
    holds("""
        board:
          A: {hand: [Block, Cleave], left: [{might: 1, as: grunt}]}
        sequence:
          - do: A plays Cleave on grunt
          - {refused: A hides Block at left, because: timing}
    """)


def test_a_card_cannot_be_hidden_during_a_showdown():
    holds("""
        board:
          A: {hand: [Block], left: [{might: 1}], base: [{might: 1, as: grunt}]}
        sequence:
          - do: A moves grunt to right
          - {refused: A hides Block at left, because: timing}
    """)


def test_from_the_next_turn_a_hidden_card_is_a_free_reaction():
    holds("""
        board:
          A: {hand: [Hidden Blade], left: [{might: 1, as: grunt}], runes: [fury]}
          B: {hand: [Cleave]}
        sequence:
          - do: A hides Hidden Blade at left
          - {refused: A plays Hidden Blade on grunt, because: timing}
          - do: [A ends the turn, B plays Cleave on grunt, B passes, A plays Hidden Blade on grunt]
            expect: {game: {chain: [Hidden Blade, Cleave]}}
    """)


def test_from_hand_a_card_with_hidden_has_its_usual_timing():
    holds("""
        board:
          A: {hand: [Hidden Blade, Cleave], left: [{might: 1, as: grunt}]}
        sequence:
          - do: A plays Cleave on grunt
          - {refused: A plays Hidden Blade on grunt, because: timing}
    """)


def test_a_hidden_spell_targets_only_at_its_battlefield():
    holds("""
        board:
          A:
            left: [{might: 1, as: near}, {card: Stand United, facedown: true}]
            right: [{might: 1, as: far, buffs: 1}]
        sequence:
          - {refused: A plays Stand United on far, because: target}
          - do: [A plays Stand United, resolve]
            expect: {near: {might: 3}, far: {might: 3}}
    """)


def test_the_restriction_is_checked_again_on_resolution():
    holds("""
        board:
          A:
            base: [{might: 5, as: grunt}]
            right: [{might: 1}, {card: Tideturner, facedown: true}]
          B: {left: [{might: 1}, {card: Hidden Blade, facedown: true}]}
        sequence:
          - do: [A moves grunt to left, A passes, B plays Hidden Blade on grunt, B passes]
          - do: [A plays Tideturner on grunt, resolve, resolve]
            expect: {grunt: {at: right}, A: {hand: 0}}
    """)


def test_a_hidden_unit_enters_at_its_battlefield_and_targets_there():
    holds("""
        board:
          A: {left: [{might: 5, as: near}, {card: Blastcone Fae, as: fae, facedown: true}]}
          B: {right: [{might: 5, as: far}]}
        sequence:
          - {refused: A plays fae to base, because: place}
          - {refused: A plays fae on far, because: target}
          - do: [A plays fae on near, resolve]
            expect: {fae: {at: left, exhausted: true}, near: {might: 3}}
    """)


def test_a_hidden_play_effect_mistargets_without_its_source():
    holds("""
        board:
          A: {left: [{might: 5, as: near}, {card: Blastcone Fae, as: fae, facedown: true}]}
          B: {hand: [Gust]}
        sequence:
          - do: [A plays fae on near, A passes, B plays Gust on fae, settle]
            expect: {near: {might: 5}}
    """)


def test_a_unit_that_a_hidden_spell_plays_goes_to_that_battlefield():
    holds("""
        board:
          A: {left: [{might: 1}, {card: Sprite Call, facedown: true}], right: [{might: 1}]}
        sequence:
          - {refused: A plays Sprite Call to base, because: place}
          - do: [A plays Sprite Call, settle]
            expect: {new Sprite: {at: left}}
    """)


def test_a_facedown_card_has_no_type_and_no_abilities():
    holds("""
        board:
          A: {hand: [Vengeance]}
          B:
            left: [{might: 1, as: grunt}, {card: Zhonya's Hourglass, facedown: true}]
            right: [{might: 1}, {card: Tideturner, facedown: true}]
        sequence:
          - {refused: A plays Vengeance on Tideturner, because: target}
          - do: [A plays Vengeance on grunt, resolve]
            expect: {grunt: {at: trash}, Zhonya's Hourglass: {at: trash}}
    """)


def test_a_conquest_trashes_the_losers_facedown_card():
    holds("""
        board:
          A: {base: [{might: 5, as: grunt}]}
          B: {left: [{might: 1}, {card: Block, facedown: true}]}
        sequence:
          - do: [A moves grunt to left, settle]
            expect: {Block: {at: trash}, B: {trash: 2}}
    """)
