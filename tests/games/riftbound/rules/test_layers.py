"""Might, layers and Bonus Damage (Core Rules 143.2, 433, 475 to 482, 706 to 715)."""

from tests.support import holds


def test_a_limited_reduction_keeps_the_size_that_it_had():
    holds("""
        board:
          A: {hand: [Smoke Screen, Discipline], base: [{might: 2, as: grunt}]}
        sequence:
          - do: [A plays Smoke Screen on grunt, resolve]
            expect: {grunt: {might: 1}}
          - do: [A plays Discipline on grunt, resolve]
            expect: {grunt: {might: 3}}
    """)


def test_a_minimum_does_not_hold_afterwards_and_raises_nothing():
    holds("""
        board:
          battlefields: {left: Trifarian War Camp}
          A: {hand: [Smoke Screen, Stupefy], left: [{might: 2, as: grunt}]}
        sequence:
          - do: [A plays Smoke Screen on grunt, resolve, A moves grunt to base]
            expect: {grunt: {might: 0, at: base}}
          - do: [A plays Stupefy on grunt, resolve]
            expect: {grunt: {might: 0}}
    """)


def test_increases_start_from_might_below_zero():
    holds("""
        board:
          A: {hand: [Cleave, Flash, Call to Glory], base: [{might: 1, as: grunt}]}
          B: {hand: [Smoke Screen], left: [{might: 1}]}
        sequence:
          - do: [A moves grunt to left, A plays Cleave on grunt, resolve]
          - do: [B plays Smoke Screen on grunt, resolve, A plays Flash on grunt, settle]
          - text: Without Assault the unit is at 1 - 3, so 3 more make 1.
            do: [A plays Call to Glory on grunt, resolve]
            expect: {grunt: {might: 1}}
    """)


def test_an_effect_on_all_units_misses_those_that_come_later():
    holds("""
        board:
          A: {hand: [Grand Strategem, Shipyard Skulker], base: [{might: 1, as: grunt}]}
        sequence:
          - do: [A plays Grand Strategem, resolve, A plays Shipyard Skulker]
            expect: {grunt: {might: 6}, Shipyard Skulker: {might: 3}}
    """)


def test_a_passive_reduction_does_not_snapshot():
    holds("""
        board:
          A: {hand: [Discipline], base: [{might: 3, as: grunt, stunned: true}]}
          B: {left: ["Leona, Zealot"]}
        sequence:
          - do: A moves grunt to left
            expect: {grunt: {might: 1}}
          - do: [A plays Discipline on grunt, resolve]
            expect: {grunt: {might: 1}}
    """)


def test_doubling_adds_the_current_might_for_the_turn():
    holds("""
        board:
          A: {base: [{might: 1, as: grunt}]}
          B: {hand: [Last Stand], left: ["Shen, Kinkou as shen"]}
        sequence:
          - do: [A moves grunt to left, A passes, B plays Last Stand on shen, resolve]
            expect: {shen: {might: 10}}
          - do: settle
            expect: {shen: {might: 8}}
    """)


def test_layers_repeat_and_an_effect_cannot_sustain_itself():
    holds("""
        board:
          A: {base: [{might: 1, as: grunt}]}
          B: {hand: [Call to Glory], left: [{card: "Fiora, Victorious", as: fiora, buffs: 1}]}
        sequence:
          - do: A moves grunt to left
            expect: {fiora: {might: 6}}
          - do: [A passes, B plays Call to Glory on fiora with buff]
            expect: {fiora: {might: 4}}
    """)


def test_increasing_might_to_a_lower_value_changes_nothing():
    holds("""
        board:
          A: {hand: [Convergent Mutation], base: [{might: 5, as: big}, {might: 1, as: small}]}
        sequence:
          - do: [A plays Convergent Mutation on big and small, resolve]
            expect: {big: {might: 5}}
    """)


def test_bonus_damage_is_summed_and_added_for_each_target():
    holds("""
        board:
          battlefields: {left: Void Gate}
          A: {hand: [Singularity], base: ["Annie, Fiery"]}
          B: {left: [{might: 9, as: x}], base: [{might: 9, as: y}]}
        sequence:
          - do: [A plays Singularity on x and y, resolve]
            expect: {x: {damage: 8}, y: {damage: 7}}
    """)


def test_bonus_damage_is_added_once_to_a_split():
    holds("""
        board:
          A: {base: ["Volibear, Furious as volibear", "Annie, Fiery"]}
          B: {left: [{might: 9, as: x}, {might: 9, as: y}]}
        sequence:
          - choices: [A chooses x and y, A assigns 3 to x and 3 to y]
            do: [A moves volibear to left, resolve]
            expect: {x: {damage: 3}, y: {damage: 3}}
    """)


def test_no_damage_gets_no_bonus():
    holds("""
        board:
          A: {base: [{might: 5, as: grunt}]}
          B: {base: ["Annie, Fiery"], left: ["Teemo, Strategist"]}
        sequence:
          - do: [A moves grunt to left, resolve]
            expect: {grunt: {damage: 0}}
    """)
