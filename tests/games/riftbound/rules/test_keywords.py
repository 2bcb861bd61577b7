"""The keywords that no other chapter covers (Core Rules 805 to 817)."""

from tests.support import holds


def test_accelerate_costs_an_energy_and_a_power_and_the_unit_enters_ready():
    holds("""
        board:
          A: {hand: [Legion Rearguard as rearguard], runes: [calm, calm, fury]}
        sequence:
          - do: A plays rearguard with accelerate
            expect:
              rearguard: {exhausted: false}
              A: {runes: 2, ready_runes: 0}
              events: {readied: 0}
    """)


def test_accelerate_needs_the_keyword_and_the_units_own_domain():
    holds("""
        board:
          A: {hand: [Legion Rearguard, Stalwart Poro], runes: [calm, calm, calm]}
        sequence:
          - {refused: A plays Legion Rearguard with accelerate, because: cost}
          - {refused: A plays Stalwart Poro with accelerate, because: choice}
    """)


def test_assault_adds_up_and_counts_only_for_an_attacker():
    holds("""
        board:
          A: {hand: [Cleave], base: [Daring Poro as poro]}
          B: {left: [Chemtech Enforcer]}
        sequence:
          - do: [A plays Cleave on poro, resolve]
            expect: {poro: {might: 2}}
          - do: A moves poro to left
            expect: {poro: {might: 6}, Chemtech Enforcer: {might: 2}}
    """)


def test_shield_adds_up_and_counts_only_for_a_defender():
    holds("""
        board:
          A: {base: [Sunlit Guardian]}
          B: {hand: [Block], left: [Stalwart Poro as poro]}
        sequence:
          - do: [A moves Sunlit Guardian to left, A passes, B plays Block on poro, resolve]
            expect: {poro: {might: 6}, Sunlit Guardian: {might: 3}}
    """)


def test_deathknell_remembers_where_its_unit_was():
    holds("""
        board:
          A: {hand: [Vengeance]}
          B: {left: ["Kog'Maw, Caustic as kogmaw", {might: 5, as: x}], base: [{might: 5, as: y}]}
        sequence:
          - do: [A plays Vengeance on kogmaw, settle]
            expect: {x: {damage: 4}, y: {damage: 0}}
    """)


def test_units_that_die_together_did_not_die_alone():
    holds("""
        board:
          A: {hand: [Singularity]}
          B: {left: [Lonely Poro as x, Lonely Poro as y]}
        sequence:
          - do: [A plays Singularity on x and y, settle]
            expect: {B: {hand: 0, trash: 2}}
    """)


def test_deflect_costs_an_opponent_power_of_any_domain_for_each_choice():
    holds("""
        board:
          A: {hand: [Falling Star], base: [{might: 9, as: grunt}], runes: [fury, fury, calm]}
          B: {base: [Pouty Poro as poro]}
        sequence:
          - {refused: A plays Falling Star on poro and poro, because: cost}
          - do: A plays Falling Star on poro and grunt
            expect: {A: {runes: 0}}
    """)


def test_deflect_spares_its_controller_and_what_does_not_target():
    holds("""
        board:
          A:
            hand: [Cleave, Thousand-Tailed Watcher]
            base: [Pouty Poro as mine]
            runes: [{card: mind, count: 8}]
          B: {base: [Pouty Poro as theirs]}
        sequence:
          - do: [A plays Cleave on mine, resolve, A plays Thousand-Tailed Watcher, resolve]
            expect: {A: {runes: 7}, theirs: {might: 1}}
    """)


def test_a_trigger_that_cannot_pay_for_deflect_leaves_the_chain():
    holds("""
        board:
          A: {base: [Crackshot Corsair], runes: []}
          B: {left: [Pouty Poro]}
        sequence:
          - do: A moves Crackshot Corsair to left
            expect: {game: {chain: 0, combat: left}}
    """)


def test_ganking_adds_a_route_but_no_extra_move():
    holds("""
        board:
          A: {left: ["Vi, Destructive as vi"]}
        sequence:
          - do: [A moves vi to right, settle]
            expect: {vi: {at: right, exhausted: true}}
          - {refused: A moves vi to left, because: cost}
    """)


def test_legion_needs_another_card_and_a_countered_one_will_do():
    holds("""
        board:
          A: {hand: [Noxus Hopeful, Cleave], base: [{might: 1, as: x}], runes: [fury, fury, fury]}
          B: {hand: [Defy]}
        sequence:
          - {refused: A plays Noxus Hopeful, because: cost}
          - do: [A plays Cleave on x, A passes, B plays Defy, settle, A plays Noxus Hopeful]
            expect: {Noxus Hopeful: {at: base}}
    """)


def test_hiding_a_card_does_not_enable_legion():
    holds("""
        board:
          A: {hand: [Dangerous Duo, Block], left: [{might: 1}]}
        sequence:
          - do: [A hides Block at left, A plays Dangerous Duo]
            expect: {game: {chain: 0}}
    """)


def test_reaction_does_not_widen_where_a_unit_is_played():
    holds("""
        board:
          A: {hand: ["Shen, Kinkou as shen"], base: [{might: 1, as: grunt}]}
          B: {left: [{might: 1}]}
        sequence:
          - do: A moves grunt to left
          - {refused: A plays shen to left, because: place}
    """)


def test_temporary_kills_in_its_controllers_turn_before_scoring():
    holds("""
        board:
          A: {left: [Sprite]}
        sequence:
          - do: A ends the turn
            expect: {Sprite: {at: left}}
          - do: [B ends the turn, settle]
            expect: {Sprite: {at: gone}, A: {points: 0}}
    """)


def test_temporary_twice_over_triggers_once():
    holds("""
        board:
          A: {hand: [Fading Memories]}
          B: {left: [Sprite]}
        sequence:
          - do: [A plays Fading Memories on Sprite, resolve, A ends the turn]
            expect: {game: {chain: 1}}
    """)


def test_each_instance_of_vision_triggers():
    holds("""
        board:
          A: {hand: [Mystic Poro], base: [Gemcraft Seer], deck: [Gust, Charm, Cleave]}
        sequence:
          - do: A plays Mystic Poro
            expect: {game: {chain: 2}}
          - choices: [A accepts, A accepts]
            do: settle
            expect: {Cleave: {from_bottom: 3}, Gust: {from_bottom: 2}, Charm: {from_bottom: 1}}
    """)
