"""Replacement effects and prevention (Core Rules 367 to 375, 438)."""

from tests.support import holds, judged


def test_a_replaced_death_does_not_happen_and_triggers_nothing():
    holds("""
        board:
          A: {hand: [Vengeance]}
          B: {base: [Zhonya's Hourglass, "Viktor, Leader"], left: [Watchful Sentry]}
        sequence:
          - do: [A plays Vengeance on Watchful Sentry, resolve]
            expect:
              Watchful Sentry: {at: base, exhausted: true}
              game: {chain: 0}
              events: {unit_died: 0, gear_killed: 1}
    """)


def test_a_replacement_applies_only_to_the_event_that_it_names():
    holds("""
        board:
          A: {hand: [Rebuke]}
          B: {base: [Zhonya's Hourglass], left: [Mystic Poro]}
        sequence:
          - do: [A plays Rebuke on Mystic Poro, resolve]
            expect: {Mystic Poro: {at: hand}, Zhonya's Hourglass: {at: base}}
    """)


def test_one_event_uses_up_one_of_two_replacements():
    holds("""
        board:
          A: {hand: [Vengeance]}
          B: {base: [{card: Zhonya's Hourglass, count: 2}, {might: 1, as: grunt}]}
        sequence:
          - do: [A plays Vengeance on grunt, resolve]
            expect: {grunt: {at: base}, B: {gear: 1}}
    """)


def test_the_controller_picks_among_simultaneous_events():
    finding = holds("""
        board:
          A: {hand: [Singularity]}
          B: {base: [Zhonya's Hourglass, {might: 1, as: x}, {might: 1, as: y}]}
        sequence:
          - do: [A plays Singularity on x and y, resolve]
            expect: {B: {units: 1, gear: 0}}
    """)
    assert finding.outcome.branches == 2


def test_the_controller_orders_competing_replacements():
    holds("""
        board:
          A: {hand: [Vengeance]}
          B: {legend: The Boss, base: [Zhonya's Hourglass, {might: 1, as: grunt, buffs: 1}]}
        sequence:
          - choices: [B chooses The Boss, B accepts]
            do: [A plays Vengeance on grunt, resolve]
            expect: {grunt: {at: base, buffs: 0}, Zhonya's Hourglass: {at: base}}
    """)


def test_declining_an_optional_replacement_leaves_a_compulsory_one():
    holds("""
        board:
          A: {hand: [Vengeance]}
          B: {legend: The Boss, base: [Zhonya's Hourglass, {might: 1, as: grunt, buffs: 1}]}
        sequence:
          - choices: [B chooses The Boss, B declines]
            do: [A plays Vengeance on grunt, resolve]
            expect: {grunt: {at: base, buffs: 1}, Zhonya's Hourglass: {at: trash}}
    """)


def test_an_unanswered_optional_replacement_branches():
    finding = judged("""
        board:
          A: {hand: [Vengeance]}
          B: {legend: The Boss, base: [{might: 1, as: grunt, buffs: 1}]}
        sequence:
          - do: [A plays Vengeance on grunt, resolve]
            expect: {grunt: {at: base}}
    """)
    assert finding.verdict == "refuted"


def test_a_replacement_whose_cost_cannot_be_paid_does_not_apply():
    holds("""
        board:
          A: {hand: [Vengeance]}
          B: {legend: {card: The Boss, exhausted: true}, base: [{might: 1, as: grunt, buffs: 1}]}
        sequence:
          - do: [A plays Vengeance on grunt, resolve]
            expect: {grunt: {at: trash}}
    """)


def test_replacements_are_carried_out_before_the_unreplaced_events():
    holds("""
        board:
          A: {hand: [Singularity]}
          B: {base: [Zhonya's Hourglass], left: [Lonely Poro, {might: 1, as: grunt}]}
        sequence:
          - choices: [B chooses grunt]
            do: [A plays Singularity on Lonely Poro and grunt, settle]
            expect: {B: {hand: 1}}
    """)


def test_a_negated_kill_keeps_its_linked_draw_but_is_not_a_kill():
    holds("""
        board:
          A: {hand: [Hidden Blade, Disintegrate]}
          B:
            base: [{card: Zhonya's Hourglass, count: 2}]
            left: [{might: 1, as: x}, {might: 1, as: y}]
        sequence:
          - do: [A plays Hidden Blade on x, settle, A plays Disintegrate on y, settle]
            expect: {B: {hand: 2, units: 2}, A: {hand: 0}}
    """)


def test_a_delayed_replacement_works_only_the_next_time():
    holds("""
        board:
          A:
            hand: [Highlander, Vengeance as first, Vengeance as second]
            base: [{might: 1, as: grunt}]
        sequence:
          - do: [A plays Highlander on grunt, resolve, A plays first on grunt, resolve]
            expect: {grunt: {at: base}}
          - do: [A plays second on grunt, resolve]
            expect: {grunt: {at: trash}}
    """)


def test_prevented_damage_is_never_dealt():
    holds("""
        board:
          A: {hand: [Imperial Decree, Hextech Ray]}
          B: {hand: [Unyielding Spirit], left: [{might: 1, as: foe}]}
        sequence:
          - do: [A plays Imperial Decree, resolve, A plays Hextech Ray on foe, A passes]
          - do: [B plays Unyielding Spirit, settle]
            expect: {foe: {at: left, damage: 0}}
    """)


def test_damage_that_a_spell_has_units_deal_is_not_the_spells():
    holds("""
        board:
          A: {hand: [Unyielding Spirit, Challenge], base: ["Annie, Fiery as annie"]}
          B: {base: [{might: 9, as: giant}]}
        sequence:
          - do: [A plays Unyielding Spirit, resolve, A plays Challenge on annie and giant, resolve]
            expect: {giant: {damage: 4}, annie: {at: trash}}
    """)
