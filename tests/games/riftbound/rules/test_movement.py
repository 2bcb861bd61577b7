"""Moves and recalls (Core Rules 144, 447 to 460)."""

from tests.support import holds


def test_a_standard_move_exhausts_and_uses_no_chain():
    holds("""
        board:
          A: {base: [{might: 2, as: grunt}], left: [{might: 1}]}
        sequence:
          - do: A moves grunt to left
            expect: {grunt: {at: left, exhausted: true}, game: {chain: 0, showdown: none}}
          - {refused: A moves grunt to base, because: cost}
    """)


def test_a_standard_move_goes_to_or_from_base():
    holds("""
        board:
          A: {left: [{might: 2, as: grunt}]}
        sequence:
          - {refused: [A moves grunt to right, A moves grunt to left], because: place}
    """)


def test_units_from_different_places_move_together():
    holds("""
        board:
          A: {left: [{might: 2, as: x}], right: [{might: 2, as: y}]}
        sequence:
          - do: A moves x and y to base
            expect: {x: {at: base}, y: {at: base}, left: {controller: none}}
    """)


def test_every_unit_in_a_joint_move_must_pay():
    holds("""
        board:
          A: {base: [{might: 2, as: x}, {might: 2, as: y, exhausted: true}]}
        sequence:
          - {refused: A moves x and y to left, because: cost}
    """)


def test_only_a_players_own_units_take_a_standard_move():
    holds("""
        board:
          A: {base: [Seal of Rage]}
          B: {base: [{might: 2, as: foe}]}
        sequence:
          - {refused: [A moves foe to left, A moves Seal of Rage to left], because: choice}
    """)


def test_a_standard_move_needs_a_neutral_open_state():
    holds("""
        board:
          A: {hand: [Cleave], base: [{might: 2, as: x}, {might: 2, as: y}]}
        sequence:
          - do: A plays Cleave on x
          - {refused: A moves x to left, because: timing}
          - do: [resolve, A moves x to left]
          - {refused: A moves y to left, because: timing}
    """)


def test_an_effect_moves_a_unit_anywhere_else_without_exhausting_it():
    holds("""
        board:
          A: {hand: [Charm]}
          B: {left: [{might: 2, as: foe}]}
        sequence:
          - {refused: A plays Charm on foe to left, because: place}
          - do: [A plays Charm on foe to right, resolve]
            expect: {foe: {at: right, exhausted: false}, game: {showdown: right, focus: B}}
    """)


def test_an_unnamed_destination_branches():
    finding = holds("""
        board:
          A: {hand: [Charm]}
          B: {left: [{might: 2, as: foe}]}
        sequence:
          - do: [A plays Charm on foe, settle]
            expect: {left: {controller: none}}
    """)
    assert finding.outcome.branches == 2


def test_a_ban_on_moving_stops_moves_but_not_recalls():
    holds("""
        board:
          battlefields: {left: Vilemaw's Lair}
          A: {hand: [Flash, Vengeance], base: [Zhonya's Hourglass], left: [{might: 2, as: grunt}]}
        sequence:
          - {refused: A moves grunt to base, because: forbidden}
          - do: [A plays Flash on grunt, resolve]
            expect: {grunt: {at: left}}
          - do: [A plays Vengeance on grunt, resolve]
            expect: {grunt: {at: base}}
    """)


def test_a_move_by_an_effect_triggers_move_abilities():
    holds("""
        board:
          A: {hand: [Charm]}
          B: {left: [Traveling Merchant as merchant]}
        sequence:
          - do: [A plays Charm on merchant to base, resolve]
            expect: {game: {chain: [merchant], priority: B}}
    """)


def test_a_recall_is_no_move_and_changes_no_status():
    holds("""
        board:
          A: {hand: [Possession]}
          B: {left: [{card: Traveling Merchant, as: merchant, damage: 1, buffs: 1, stunned: true}]}
        sequence:
          - do: [A plays Possession on merchant, resolve]
            expect:
              merchant: {at: base, damage: 1, buffs: 1, stunned: true, exhausted: false}
              game: {chain: 0}
              events: {unit_moved: 0}
    """)


def test_a_move_can_name_what_pays_its_applied_cost():
    holds("""
        board:
          A: {base: [Gold, {might: 2, as: x}, {might: 2, as: y}], runes: []}
          B: {left: [Mageseeker Investigator]}
        sequence:
          - refused: [A moves x and y to left, A moves x to left paying with Gold]
            because: cost
          - do: A moves x and y to left paying with Gold
            expect: {Gold: {at: gone}, y: {at: left}, A: {power: 0}}
    """)


def test_a_unit_is_not_exhausted_both_to_move_and_to_pay():
    holds("""
        board:
          A: {base: [Dragonsoul Sage as sage, {might: 2, as: x}], runes: [fury], left: [{might: 1}]}
          B: {right: [Gravity Field, {might: 1}]}
        sequence:
          - {refused: A moves sage to right paying with sage, because: cost}
          - {do: A moves x to right paying with sage, expect: {sage: {exhausted: true}}}
    """)


def test_a_targeted_battlefield_can_be_named_as_the_destination():
    holds("""
        board:
          A: {hand: [Resonating Strike], left: [{might: 1}], right: [{might: 1, as: runner}]}
        sequence:
          - do: [A plays Resonating Strike on runner to left, resolve]
            expect: {runner: {at: left, might: 3}}
    """)
