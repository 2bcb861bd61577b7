"""Combat and the assignment of its damage (Core Rules 461 to 468)."""

from tests.support import holds, judged


def test_whoever_contested_attacks_even_on_the_other_players_turn():
    holds("""
        board:
          A: {hand: [Charm], left: [{might: 3, as: grunt}]}
          B: {base: [{might: 2, as: foe}]}
        sequence:
          - do: [A plays Charm on foe to left, resolve]
            expect: {foe: {role: attacker}, grunt: {role: defender}, game: {focus: B}}
    """)


def test_the_attackers_triggers_go_on_the_chain_first_on_any_turn():
    holds("""
        board:
          A: {hand: [Charm], legend: Nine-Tailed Fox, left: [{might: 3}]}
          B: {base: [Crackshot Corsair as corsair]}
        sequence:
          - do: [A plays Charm on corsair to left, resolve]
            expect: {game: {chain: [Nine-Tailed Fox, corsair], priority: A, focus: B}}
    """)


def test_a_latecomer_takes_its_controllers_role_and_a_leaver_loses_it():
    holds("""
        board:
          A: {hand: [Ride the Wind, Flash], base: [{might: 1, as: x}, Daring Poro as poro]}
          B: {left: [{might: 5}]}
        sequence:
          - do: [A moves x to left, A plays Ride the Wind on poro to left, resolve]
            expect: {poro: {role: attacker, might: 3}}
          - do: [B passes, A plays Flash on poro, resolve]
            expect: {poro: {role: none, might: 2}}
    """)


def test_damage_is_simultaneous_and_can_leave_nobody():
    holds("""
        board:
          A: {base: [{might: 3, as: grunt}]}
          B: {left: [{might: 3, as: foe}, {card: Block, facedown: true}]}
        sequence:
          - do: [A moves grunt to left, settle]
            expect:
              grunt: {at: trash}
              foe: {at: trash}
              Block: {at: trash}
              left: {controller: none, contested: false}
              events: {combat_undecided: 1, point_gained: 0}
    """)


def test_the_winning_attacker_conquers_and_every_unit_heals():
    holds("""
        board:
          A: {base: [{might: 4, as: grunt}]}
          B: {left: [{might: 3}], right: [{might: 3, as: bystander, damage: 2}]}
        sequence:
          - do: [A moves grunt to left, settle]
            expect:
              grunt: {at: left, damage: 0, role: none}
              bystander: {damage: 0}
              A: {points: 1}
    """)


def test_a_successful_defence_scores_nothing():
    holds("""
        board:
          A: {base: [{might: 1, as: grunt}]}
          B: {left: [{might: 3}]}
        sequence:
          - do: [A moves grunt to left, settle]
            expect: {B: {points: 0}, left: {controller: B}, events: {combat_won: 1}}
    """)


def test_attackers_are_recalled_if_a_defender_survives():
    holds("""
        board:
          A: {base: [{might: 2, as: grunt}]}
          B: {left: [{might: 3, stunned: true}]}
        sequence:
          - do: [A moves grunt to left, settle]
            expect: {grunt: {at: base, exhausted: true}, events: {combat_undecided: 1}}
    """)


def test_there_is_no_damage_step_without_both_sides():
    holds("""
        board:
          A: {hand: [Gust], base: [{might: 1, as: grunt}]}
          B: {left: [{might: 3, as: foe}]}
        sequence:
          - do: [A moves grunt to left, A plays Gust on foe, settle]
            expect: {A: {points: 1}, events: {damage_dealt: 0}}
    """)


def test_lethal_damage_is_assigned_in_full_and_no_more():
    holds("""
        board:
          A: {base: [{might: 5, as: grunt}]}
          B: {left: [{might: 3, as: x}, {might: 3, as: y}, {might: 3, as: z}]}
        sequence:
          - choices: [A assigns 3 to x and 2 to y]
            refused:
              - A assigns 2 to x and 2 to y and 1 to z
              - A assigns 4 to x and 1 to y
            because: choice
            do: [A moves grunt to left, settle]
            expect: {x: {at: trash}, y: {at: left, damage: 0}}
    """)


def test_marked_damage_counts_towards_lethal():
    holds("""
        board:
          A: {base: [{might: 4, as: grunt}]}
          B: {left: [{might: 3, damage: 1, count: 3}]}
        sequence:
          - do: [A moves grunt to left, settle]
            expect: {B: {units: 1}}
    """)


def test_an_unanswered_assignment_branches():
    finding = judged("""
        board:
          A: {base: [{might: 3, as: grunt}]}
          B: {left: [{might: 3, as: x}, {might: 3}]}
        sequence:
          - do: [A moves grunt to left, settle]
            expect: {x: {at: trash}}
    """)
    assert finding.verdict == "refuted"


def test_a_unit_with_no_might_still_takes_one_to_kill():
    holds("""
        board:
          A: {base: [{might: 3, as: grunt}]}
          B: {left: [{might: 0}, {might: 3}]}
        sequence:
          - do: [A moves grunt to left, settle]
            expect: {B: {units: 1}}
    """)


def test_tank_comes_first_and_backline_last():
    holds("""
        board:
          A: {base: [{might: 8, as: giant}]}
          B: {left: ["Caitlyn, Patrolling as caitlyn", {might: 3, as: grunt}, Sunlit Guardian]}
        sequence:
          - do: [A moves giant to left, settle]
            expect: {Sunlit Guardian: {at: trash}, grunt: {at: trash}, caitlyn: {at: left}}
    """)


def test_a_unit_with_tank_and_backline_is_first_or_last_but_not_between():
    holds("""
        board:
          A: {base: [{might: 7, as: giant}]}
          B:
            hand: [Block]
            left: ["Caitlyn, Patrolling as caitlyn", {might: 2, as: x}, {might: 2, as: y}]
        sequence:
          - do: [A moves giant to left, A passes, B plays Block on caitlyn, resolve]
          - choices: [A assigns 2 to x and 2 to y and 3 to caitlyn]
            refused: A assigns 2 to x and 5 to caitlyn
            because: choice
            do: settle
            expect: {caitlyn: {at: left}, B: {units: 1}}
    """)


def test_nobody_acts_between_combat_damage_and_the_deaths():
    holds("""
        board:
          A: {base: [{might: 3, as: grunt}]}
          B: {left: [Watchful Sentry]}
        sequence:
          - do: [A moves grunt to left, A passes, B passes]
            expect:
              Watchful Sentry: {at: trash}
              grunt: {damage: 0, role: attacker}
              left: {controller: B}
              game: {chain: 1, combat: left, priority: B}
    """)


def test_units_on_both_sides_after_the_cleanup_stage_another_combat():
    holds("""
        board:
          A: {base: [{might: 3, as: grunt}]}
          B: {hand: ["Shen, Kinkou as shen"], left: [Watchful Sentry]}
        sequence:
          - do: [A moves grunt to left, A passes, B passes, B plays shen to left, resolve]
            expect:
              grunt: {role: attacker}
              A: {points: 0}
              game: {showdown: left, focus: A}
              events: {combat_began: 2}
    """)


def test_roles_last_through_conquer_triggers():
    holds("""
        board:
          battlefields: {left: Zaun Warrens}
          A: {base: [Daring Poro as poro]}
          B: {left: [{might: 1}]}
        sequence:
          - do: [A moves poro to left, A passes, B passes]
            expect: {poro: {role: attacker, might: 3}, A: {points: 1}}
          - do: resolve
            expect: {poro: {role: none, might: 2}, game: {combat: none}}
    """)


def test_this_combat_does_not_reach_the_next_one():
    holds("""
        board:
          battlefields: {left: Fortified Position}
          A: {base: [{might: 1, as: x}, {might: 1, as: y}]}
          B: {left: [{might: 3, as: foe}]}
        sequence:
          - choices: [B chooses foe]
            do: [A moves x to left, settle]
          - choices: [B chooses foe]
            do: [A moves y to left, resolve]
            expect: {foe: {might: 5}}
    """)


def test_an_assignment_may_leave_out_a_forced_remainder():
    finding = holds("""
        board:
          A: {base: [{might: 4, as: attacker}]}
          B: {left: [{might: 3, as: first}, {might: 3, as: second}]}
        sequence:
          - choices: A assigns 3 to second
            do: [A moves attacker to left, settle]
            expect: {first: {at: left}, second: {at: trash}}
    """)
    assert finding.outcome.branches == 1
