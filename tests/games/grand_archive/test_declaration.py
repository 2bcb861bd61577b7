"""Declaring attacks, with and without attack cards."""

from tests.games.grand_archive.scenes import holds, judged


def test_an_open_target_and_weapon_branch_over_what_is_legal():
    finding = judged("""
        board:
          A: {field: [{power: 1, durability: 2, keywords: true sight}], hand: [{power: 3, as: hit}]}
          B: {field: [{power: 0, life: 9, keywords: stealth}]}
        sequence:
          - do: [A plays hit, settle]
            expect: {events: {damage_dealt: 1}}
    """)
    assert (finding.verdict, finding.outcome.branches) == ("confirmed", 3)


def test_a_spoiled_plan_is_chosen_again():
    holds("""
        board:
          A: {hand: [{power: 3, as: swing}]}
          B: {field: [{power: 0, life: 9, as: wall}], hand: [{effects: grant taunt, as: jeer}]}
        sequence:
          - do: [A plays swing on B's champion, A passes, B plays jeer on wall, settle]
            expect: {wall: {damage: 3}, B's champion: {damage: 0}}
    """)


def test_with_nothing_to_attack_a_card_fizzles_and_an_ally_is_refused():
    holds("""
        board:
          A: {field: [{power: 1, life: 1, as: ally}], hand: [{power: 3, as: swing}]}
          B: {champion: {keywords: stealth}}
        sequence:
          - refused: [A attacks with ally, A plays swing on B's champion]
            because: target
            do: [A plays swing, resolve]
            expect: {swing: {at: graveyard}, events: {fizzled: 1, attack_declared: 0}}
    """)


def test_a_weapon_can_be_named_while_the_card_is_on_the_stack():
    holds("""
        board:
          A: {field: [Training Sword], hand: [{power: 3, as: swing}]}
        sequence:
          - do: [A plays swing, A wields Training Sword, settle]
            expect: {B's champion: {damage: 4}}
    """)


def test_a_fast_attack_card_fizzles_during_a_combat():
    holds("""
        board:
          A: {field: [{power: 1, life: 1, as: ally}], hand: [{power: 3, speed: fast, as: swing}]}
        sequence:
          - do: [A attacks with ally, A plays swing, settle]
            expect: {B's champion: {damage: 1}, events: {fizzled: 1}}
    """)


def test_a_command_needs_an_awake_ally_that_obeys_and_stays():
    holds("""
        board:
          A:
            field: [{power: 1, life: 1, keywords: pride 5, as: lion}, {power: 1, life: 1, as: pup}]
            hand: [{power: 2, keywords: command, count: 3}]
          B: {hand: [{effects: destroy, as: doom}]}
        sequence:
          - refused: A plays attack 1 with A's champion
            because: cost
            do: [A plays attack 1 with lion, resolve]
            expect: {lion: {rested: true}, events: {fizzled: 1}}
          - do: [A plays attack 2, A passes, B plays doom on pup, settle]
            expect: {events: {fizzled: 1, attack_declared: 0}}
          - refused: A plays attack 3
            because: cost
    """)


def test_only_ones_own_units_and_weapons_attack():
    holds("""
        board:
          A: {hand: [{power: 1, life: 1, as: held}]}
          B: {field: [Horned Knight as knight, Training Sword as sword]}
        sequence:
          - refused: [A attacks with held, A attacks with knight, A attacks with sword]
            because: place
    """)


def test_a_player_is_named_only_with_cleave():
    holds("""
        board:
          A: {field: [Horned Knight as knight, {power: 1, life: 1, keywords: cleave, as: reaper}]}
          C: {field: [{durability: 3, keywords: siegeable, as: keep}, Training Sword]}
        sequence:
          - refused: [A attacks B with knight, A attacks A with reaper]
            because: target
            choices: A chooses C
            do: [A attacks with reaper, settle]
            expect: {keep: {durability: 2}, B's champion: {damage: 0}, events: {damage_dealt: 2}}
    """)


def test_a_bonus_adds_to_a_champions_attack_but_gives_no_power_stat():
    holds("""
        board:
          A: {field: [Training Sword as sword], hand: [{effects: power +2 to your champion}]}
        sequence:
          - do: [A plays action, resolve]
            expect: {A's champion: {power: none}}
          - refused: A attacks with A's champion
            because: forbidden
            do: [A attacks with sword, settle]
            expect: {B's champion: {damage: 3}}
    """)
