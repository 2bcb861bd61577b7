"""Equipment and attachment (Core Rules 435, 436, 716 to 725, 818)."""

from tests.support import holds


def test_equip_uses_the_chain_and_takes_the_gear_to_the_unit():
    holds("""
        board:
          A: {base: [Doran's Blade as blade], left: [{might: 2, as: grunt}], runes: [body]}
        sequence:
          - do: A activates blade on grunt
            expect: {blade: {attached_to: none}, A: {runes: 0}, game: {chain: [blade]}}
          - do: resolve
            expect: {blade: {attached_to: grunt, at: left, exhausted: false}, grunt: {might: 4}}
    """)


def test_equip_targets_a_friendly_unit_at_the_usual_timing():
    holds("""
        board:
          A: {base: [Doran's Blade as blade, {might: 2, as: grunt}]}
          B: {base: [{might: 2, as: foe}]}
        sequence:
          - {refused: A activates blade on foe, because: target}
          - do: A moves grunt to left
          - {refused: A activates blade on grunt, because: timing}
    """)


def test_equip_can_mistarget():
    holds("""
        board:
          A: {base: [Doran's Blade as blade], left: [{might: 2, as: grunt}]}
          B: {hand: [Gust]}
        sequence:
          - do: [A activates blade on grunt, A passes, B plays Gust on grunt, settle]
            expect: {blade: {attached_to: none, at: base}}
    """)


def test_the_rules_text_of_attached_gear_is_inactive():
    holds("""
        board:
          A:
            base:
              - {might: 2, as: x}
              - {might: 2, as: y}
              - {card: Doran's Blade, as: blade, attached_to: x}
        sequence:
          - {refused: A activates blade on y, because: forbidden}
    """)


def test_attached_gear_travels_with_its_unit_and_keeps_its_own_status():
    holds("""
        board:
          A: {base: [{might: 2, as: grunt}, {card: Doran's Blade, as: blade, attached_to: grunt}]}
        sequence:
          - do: [A moves grunt to left, settle]
            expect: {blade: {at: left, exhausted: false}}
    """)


def test_gear_stays_on_the_board_when_its_unit_leaves():
    holds("""
        board:
          A: {hand: [Rebuke]}
          B: {left: [{might: 2, as: foe}, {card: Doran's Blade, as: blade, attached_to: foe}]}
        sequence:
          - do: [A plays Rebuke on foe, resolve]
            expect: {blade: {at: base, attached_to: none}}
    """)


def test_attached_gear_can_be_targeted_and_takes_its_bonus_with_it():
    holds("""
        board:
          A: {hand: [Salvage]}
          B:
            left:
              - {might: 2, as: foe, damage: 3}
              - {card: Doran's Blade, as: blade, attached_to: foe}
        sequence:
          - do: [A plays Salvage on blade, resolve]
            expect: {blade: {at: trash}, foe: {at: trash}}
    """)


def test_taking_a_unit_does_not_take_its_gear():
    holds("""
        board:
          A: {hand: [Possession]}
          B: {left: [{might: 2, as: foe}, {card: Doran's Blade, as: blade, attached_to: foe}]}
        sequence:
          - do: [A plays Possession on foe, resolve]
            expect: {foe: {controller: A, might: 4}, blade: {controller: B, attached_to: foe}}
    """)


def test_effect_text_belongs_to_the_unit_that_wears_it():
    holds("""
        board:
          A: {hand: [Singularity]}
          B:
            base: [Guardian Angel as spare]
            left:
              - {might: 2, as: x}
              - {might: 2, as: y}
              - {card: Guardian Angel, as: worn, attached_to: x}
        sequence:
          - do: [A plays Singularity on x and y, resolve]
            expect: {x: {at: base, might: 2}, y: {at: trash}, worn: {at: trash}, spare: {at: base}}
    """)
