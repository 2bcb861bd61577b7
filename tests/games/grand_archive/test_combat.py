"""The steps of combat: intercept, retaliation, damage and the end of combat."""

from tests.games.grand_archive.scenes import holds, judged


def test_unanswered_intercepts_and_retaliation_branch():
    finding = judged("""
        board:
          A: {field: [{power: 1, life: 5, as: raider}]}
          B: {field: [Dreamy Unicorn]}
        sequence:
          - do: [A attacks B's champion with raider, settle]
            expect: {raider: {rested: true}}
    """)
    assert (finding.verdict, finding.outcome.branches) == ("confirmed", 3)


def test_the_retaliation_step_has_begun_before_a_cards_attack_is_intercepted():
    holds("""
        board:
          A: {hand: [{power: 1, as: jab}]}
          B: {field: [Dreamy Unicorn as unicorn]}
        sequence:
          - do: [A plays jab on B's champion, resolve]
            expect: {game: {stack: [unicorn]}, events: {phase_began: 1}}
    """)


def test_naming_one_interceptor_declines_the_others_in_any_order():
    holds("""
        board:
          A: {hand: [{power: 1, as: jab}]}
          B: {field: [{power: 0, life: 3, keywords: intercept, count: 3}]}
        sequence:
          - do: [A plays jab on B's champion, B intercepts with ally 2, settle]
            expect: {ally 2: {damage: 1}, events: {intercept_declined: 2}}
    """)


def test_a_third_player_can_ambush_but_not_intercept():
    holds("""
        board:
          A: {field: [{power: 1, life: 5, as: raider}, {power: 1, life: 1, keywords: ambush}]}
          C: {field: [{power: 2, life: 1, keywords: [ambush, intercept], as: lurker}]}
        sequence:
          - do: A attacks B's champion with raider
          - refused: C intercepts with lurker
            because: target
            do: [C retaliates with lurker, settle]
            expect: {raider: {damage: 2}, B's champion: {damage: 1}}
    """)


def test_losing_true_sight_loses_the_target():
    holds("""
        board:
          A:
            champion: {power: 2}
            field: [{power: 1, durability: 1, keywords: true sight, as: lantern}]
          B: {field: [{life: 9, keywords: stealth, as: shade}], hand: [{effects: destroy}]}
        sequence:
          - do: [A attacks shade with lantern, A passes, B plays action on lantern, settle]
            expect: {shade: {damage: 0}, events: {left_combat: 1}}
    """)


def test_retaliation_ends_when_its_target_leaves():
    holds("""
        board:
          A: {field: [{power: 1, life: 1, as: raider}], hand: [{effects: return}]}
          B: {field: [{power: 1, life: 1, as: guard}]}
        sequence:
          - do: [A attacks guard with raider, B retaliates with guard, A plays action on raider]
          - do: resolve
            expect: {guard: {retaliating: false, rested: true}}
          - do: settle
            expect: {raider: {at: hand}, events: {damage_dealt: 0}}
    """)


def test_a_stolen_attacker_is_still_hit_by_a_declared_retaliation():
    holds(
        """
        board:
          A: {field: [{power: 3, life: 5, as: raider}]}
          B: {field: [{power: 2, life: 1, as: guard}], hand: [{effects: take control}]}
        sequence:
          - do: [A attacks guard with raider, B retaliates with guard, A passes]
          - do: [B plays action on raider, settle]
            expect: {guard: {damage: 0, at: field}, raider: {damage: 2}}
        """,
        assuming=["stolen-attacker-stops"],
    )


def test_an_attack_reduced_below_zero_hits_nothing_and_still_wears():
    holds("""
        board:
          A: {field: [{power: 1, durability: 2, on_hit: draw 1, as: blade}]}
          B: {hand: [{effects: power -3}]}
        sequence:
          - do: [A attacks with blade, A passes, B plays action on blade, settle]
            expect: {B's champion: {damage: 0}, blade: {durability: 1}, A: {hand: 0}}
    """)


def test_the_attacker_orders_retaliations_against_a_shield():
    holds("""
        board:
          A:
            field: [{power: 1, life: 9, keywords: cleave, as: reaper}]
            hand: [{effects: prevent 2, as: ward}]
          B: {field: [{power: 2, life: 5, on_hit: draw 1, as: spy}, {power: 3, life: 5, as: ox}]}
        sequence:
          - choices: A orders spy then ox
            do: [A attacks B with reaper, B retaliates with spy and ox]
          - do: [A plays ward on reaper, settle]
            expect: {reaper: {damage: 3, damaged_by: [ox]}, B: {hand: 0}}
    """)


def test_death_triggers_are_stacked_above_hit_triggers():
    holds("""
        board:
          A: {field: [{power: 1, life: 1, on_death: draw 1, as: martyr}]}
          B: {field: [{power: 1, life: 5, on_hit: draw 1, as: spy}]}
        sequence:
          - do: [A attacks spy with martyr, B retaliates with spy, A passes, B passes]
            expect: {game: {step: end_of_combat, stack: [martyr, spy], attacker: none}}
    """)


def test_the_turn_players_attack_trigger_resolves_after_intercept():
    holds("""
        board:
          A: {field: [{power: 1, life: 3, on_attack: grant unblockable to this, as: raider}]}
          B: {field: [Dreamy Unicorn as unicorn]}
        sequence:
          - do: A attacks B's champion with raider
            expect: {game: {stack: [unicorn, raider]}}
          - do: [B intercepts with unicorn, B does not retaliate, settle]
            expect: {unicorn: {damage: 1}}
    """)


def test_ending_combat_clears_the_stack_and_forestalls_a_choice():
    holds("""
        board:
          A: {hand: [{power: 3, as: swing}, {effects: draw 1, as: study}]}
          B: {field: [Dreamy Unicorn as unicorn], hand: [{effects: end combat, as: truce}]}
        sequence:
          - do: [A plays swing on B's champion, resolve, A plays study, A passes, B plays truce]
          - refused: [B intercepts with unicorn, B retaliates with unicorn]
            because: timing
            do: resolve
            expect:
              game: {phase: main, opportunity: A}
              study: {at: banishment}
              swing: {at: graveyard}
              truce: {at: graveyard}
    """)


def test_stealth_under_cleave_is_assumed_from_the_declaration_and_only_without_true_sight():
    body = """
        board:
          A: {field: [{power: 1, life: 3, keywords: [cleave, %s], as: reaper}]}
          B: {field: [{power: 0, life: 3, keywords: stealth, as: shade}]}
        sequence:
          - do: A attacks B with reaper
            expect: {shade: {role: defender}}
    """
    holds(body % "vigor", assuming=["cleave-reaches-stealth"])
    holds(body % "true sight")


def test_a_regalia_ally_is_banished_and_so_does_not_die():
    holds("""
        board:
          A: {field: [{power: 1, life: 1, as: raider}]}
          B: {field: [{power: 0, life: 1, regalia: true, on_death: draw 1, as: golem}]}
        sequence:
          - do: [A attacks golem with raider, settle]
            expect: {golem: {at: banishment}, B: {hand: 0}, events: {unit_died: 0}}
    """)
