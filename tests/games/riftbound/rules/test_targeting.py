"""Targets, mistargeting and referents (Core Rules 355.5 to 355.14, 359.3.e, 359.3.f, 750)."""

from tests.support import holds, judged


def test_a_target_must_meet_every_restriction():
    holds("""
        board:
          A: {hand: [Gust, Charm], base: [{might: 1, as: friend}]}
          B: {left: [{might: 4, as: big}], trash: [Mystic Poro]}
        sequence:
          - refused:
              - A plays Gust on friend
              - A plays Gust on big
              - A plays Gust on Mystic Poro
              - A plays Gust
              - A plays Charm on friend to right
            because: target
    """)


def test_unnamed_targets_branch():
    finding = judged("""
        board:
          A: {hand: [Vengeance], base: [{might: 1, as: friend}]}
          B: {base: [{might: 1, as: foe}]}
        sequence:
          - do: [A plays Vengeance, resolve]
            expect: {foe: {at: trash}}
    """)
    assert finding.verdict == "refuted"


def test_up_to_allows_none_but_not_too_many_or_the_same_twice():
    holds("""
        board:
          A: {hand: [Singularity]}
          B: {base: [{might: 1, as: x}, {might: 1, as: y}, {might: 1, as: z}]}
        sequence:
          - refused: [A plays Singularity on x and y and z, A plays Singularity on x and x]
            because: target
          - do: [A plays Singularity on nothing, resolve]
            expect: {B: {units: 3}, Singularity: {at: trash}}
    """)


def test_separate_instructions_may_share_a_target():
    holds("""
        board:
          A: {hand: [Falling Star]}
          B: {base: [{might: 7, as: foe}]}
        sequence:
          - do: [A plays Falling Star on foe and foe, resolve]
            expect: {foe: {damage: 6}}
    """)


def test_a_spell_cannot_target_itself():
    holds("""
        board:
          A: {hand: [Wind Wall]}
        sequence:
          - {refused: A plays Wind Wall on Wind Wall, because: target}
    """)


def test_criteria_and_costs_do_not_target():
    holds("""
        board:
          A: {hand: [Grand Strategem, Cruel Patron], base: [{might: 1, as: grunt}]}
        sequence:
          - refused: [A plays Grand Strategem on grunt, A plays Cruel Patron on grunt]
            because: target
    """)


def test_a_mistargeted_spell_still_resolves_and_counts_as_played():
    holds("""
        board:
          A: {hand: [Void Seeker], base: [Ravenbloom Student]}
          B: {hand: [Flash], left: [{might: 5, as: foe}]}
        sequence:
          - do: [A plays Void Seeker on foe, A passes, B plays Flash on foe, settle]
            expect: {foe: {damage: 0}, A: {hand: 1}, Ravenbloom Student: {might: 3}}
    """)


def test_a_limit_on_might_is_checked_again():
    holds("""
        board:
          A: {hand: [Gust]}
          B: {hand: [Discipline], left: [{might: 3, as: foe}]}
        sequence:
          - do: [A plays Gust on foe, A passes, B plays Discipline on foe, settle]
            expect: {foe: {at: left}, events: {target_illegal: 1}}
    """)


def test_a_target_that_qualifies_again_is_legal():
    holds("""
        board:
          A: {hand: [Gust, Smoke Screen]}
          B: {hand: [Discipline], left: [{might: 3, as: foe}]}
        sequence:
          - do: [A plays Gust on foe, A passes, B plays Discipline on foe, resolve]
          - do: [A plays Smoke Screen on foe, settle]
            expect: {foe: {at: hand}}
    """)


def test_a_target_that_left_the_board_and_came_back_is_a_new_object():
    holds("""
        board:
          A: {hand: [Vengeance]}
          B: {hand: [Retreat], base: ["Shen, Kinkou as shen"]}
        sequence:
          - do: [A plays Vengeance on shen, A passes, B plays Retreat on shen, resolve]
          - do: [A passes, B plays shen, settle]
            expect: {shen: {at: base}}
    """)


def test_the_remaining_targets_are_still_affected():
    holds("""
        board:
          A: {hand: [Singularity]}
          B: {hand: [Retreat], base: [Mystic Poro, Daring Poro]}
        sequence:
          - do: [A plays Singularity on Mystic Poro and Daring Poro, A passes]
          - do: [B plays Retreat on Mystic Poro, settle]
            expect: {Mystic Poro: {at: hand}, Daring Poro: {at: trash}}
    """)


def test_an_instruction_linked_to_an_ignored_one_is_ignored():
    holds("""
        board:
          A: {hand: [Hidden Blade]}
          B: {hand: [Flash], left: [{might: 5, as: foe}]}
        sequence:
          - do: [A plays Hidden Blade on foe, A passes, B plays Flash on foe, settle]
            expect: {foe: {at: base}, B: {hand: 0}}
    """)


def test_an_instruction_linked_to_a_negated_one_is_followed():
    holds("""
        board:
          battlefields: {left: Vilemaw's Lair}
          A: {hand: [Ride the Wind], left: [{might: 2, as: grunt, exhausted: true}]}
        sequence:
          - do: [A plays Ride the Wind on grunt to base, resolve]
            expect: {grunt: {at: left, exhausted: false}}
    """)


def test_the_might_of_a_lost_target_is_null():
    holds("""
        board:
          A: {base: [Baited Hook], left: [{might: 2, as: bait}], deck: [Watchful Sentry]}
          B: {hand: [Gust]}
        sequence:
          - do: [A activates Baited Hook on bait, A passes, B plays Gust on bait, settle]
            expect: {Watchful Sentry: {at: deck}}
    """)


def test_an_ability_looks_back_at_what_it_killed():
    holds("""
        board:
          A: {base: [Baited Hook, {might: 2, as: bait, buffs: 1}], deck: [Vanguard Sergeant]}
        sequence:
          - choices: [A chooses Vanguard Sergeant]
            do: [A activates Baited Hook on bait, settle]
            expect: {Vanguard Sergeant: {at: base}}
    """)


def test_the_might_of_a_source_that_has_left_is_null():
    holds("""
        board:
          A: {left: ["Caitlyn, Patrolling as caitlyn"]}
          B: {hand: [Gust], right: [{might: 5, as: foe}]}
        sequence:
          - do: [A activates caitlyn on foe, A passes, B plays Gust on caitlyn, settle]
            expect: {foe: {damage: 0}}
    """)


def test_my_might_is_read_on_resolution():
    holds("""
        board:
          A: {base: ["Yasuo, Remorseful as yasuo"]}
          B: {hand: [Stupefy], left: [{might: 9, as: foe}]}
        sequence:
          - do: [A moves yasuo to left, A passes, B plays Stupefy on yasuo, resolve, resolve]
            expect: {foe: {damage: 5}}
    """)


def test_here_is_read_on_resolution():
    holds("""
        board:
          A: {base: ["Yasuo, Remorseful as yasuo"]}
          B: {left: [{might: 9, as: foe}, {card: Fight or Flight, facedown: true}]}
        sequence:
          - do: [A moves yasuo to left, A passes, B plays Fight or Flight on yasuo]
          - do: [resolve, resolve]
            expect: {foe: {damage: 0}, yasuo: {at: base}}
    """)


def test_a_group_that_no_longer_fits_is_cut_to_a_largest_subset():
    holds("""
        board:
          A: {hand: [Fox-Fire]}
          B:
            hand: [Discipline]
            left: [{might: 1, as: x}, {might: 1, as: y}, {might: 1, as: z}, {might: 2, as: w}]
        sequence:
          - {refused: A plays Fox-Fire on x and y and z and w, because: target}
          - do: [A plays Fox-Fire on x and y and z, A passes, B plays Discipline on x, settle]
            expect: {B: {units: 2}, w: {at: left}}
    """)


def test_split_damage_is_shared_on_resolution_with_at_least_one_each():
    holds("""
        board:
          A: {base: ["Volibear, Furious as volibear"]}
          B: {left: [{might: 9, as: x}, {might: 9, as: y}]}
        sequence:
          - choices: [A chooses x and y]
            do: A moves volibear to left
          - choices: [A assigns 4 to x and 1 to y]
            refused: A assigns 5 to x
            because: choice
            do: resolve
            expect: {x: {damage: 4}, y: {damage: 1}}
    """)


def test_new_choices_are_made_by_the_new_controller_and_cost_nothing():
    holds("""
        board:
          A: {hand: [Vengeance], base: [Pouty Poro]}
          B:
            hand: [Mystic Reversal]
            base: [{might: 1, as: grunt}]
            runes: [{card: calm, count: 4}]
        sequence:
          - choices: [B accepts, B chooses Pouty Poro]
            do: [A plays Vengeance on grunt, A passes, B plays Mystic Reversal, settle]
            expect: {Pouty Poro: {at: trash}, grunt: {at: base}, A: {trash: 2}, B: {runes: 1}}
    """)


def test_naming_a_new_target_accepts_making_new_choices():
    holds("""
        board:
          A: {hand: [Vengeance], base: [Pouty Poro]}
          B: {hand: [Mystic Reversal], base: [{might: 1, as: grunt}]}
        sequence:
          - choices: [B chooses Pouty Poro]
            do: [A plays Vengeance on grunt, A passes, B plays Mystic Reversal, settle]
            expect: {Pouty Poro: {at: trash}, grunt: {at: base}}
    """)


def test_new_choices_are_measured_against_what_paid_for_the_spell():
    holds("""
        board:
          A: {hand: [Heedless Resurrection], base: [Vanguard Sergeant], trash: [Stalwart Poro]}
          B: {hand: [Mystic Reversal], trash: [Pouty Poro, Combat Chef]}
        sequence:
          - do: [A plays Heedless Resurrection on Stalwart Poro with Vanguard Sergeant, A passes]
          - choices: [B accepts]
            do: [B plays Mystic Reversal, settle]
            expect: {Pouty Poro: {at: base}, Combat Chef: {at: trash}, Stalwart Poro: {at: trash}}
    """)


def test_a_repeats_targets_are_measured_against_what_paid_for_the_spell():
    holds("""
        board:
          A:
            hand: [Heedless Resurrection as spell]
            base: [Temporal Portal, Vanguard Sergeant]
            trash: [Stalwart Poro as one, Pouty Poro as two, Combat Chef as dear]
        sequence:
          - do: [A activates Temporal Portal, resolve]
          - refused: A plays spell on one then dear with repeat
            because: target
            do: [A plays spell on one then two with repeat, settle]
            expect: {one: {at: base}, two: {at: base}, events: {unit_died: 1}}
    """)


def test_paying_a_cost_with_the_target_does_not_keep_it_legal():
    holds("""
        board:
          A: {hand: [Call to Glory], left: [{might: 2, as: grunt, buffs: 1}]}
          B: {hand: [Gust]}
        sequence:
          - do: [A plays Call to Glory on grunt with buff, A passes, B plays Gust on grunt, settle]
            expect: {events: {target_illegal: 1}}
    """)


def test_a_may_in_a_spell_is_decided_on_resolution_after_its_target():
    holds("""
        board:
          A: {hand: [Zenith Blade], base: [{might: 3, as: friend}]}
          B: {left: [{might: 1, as: foe}]}
        sequence:
          - do: A plays Zenith Blade on foe and friend
          - choices: [A declines]
            do: resolve
            expect: {foe: {stunned: true}, friend: {at: base}}
    """)


def test_a_refused_answer_must_be_illegal_at_every_decision_of_its_step():
    finding = judged("""
        board:
          A: {hand: [Charm]}
          B: {base: [{might: 1, as: pawn}]}
        sequence:
          - refused: A chooses left
            do: A plays Charm
    """)
    assert finding.outcome.failure.kind == "not-refused"


def test_only_groups_that_fit_are_tried():
    crowd = ", ".join(f"{{might: {might}}}" for might in range(3, 33))
    finding = holds(f"""
        board:
          A: {{hand: [Fox-Fire]}}
          B: {{left: [{crowd}]}}
        sequence:
          - do: A plays Fox-Fire
            expect: {{game: {{chain: 1}}}}
    """)
    # The unit with 3 Might, the one with 4, or none.
    assert finding.outcome.branches == 3
