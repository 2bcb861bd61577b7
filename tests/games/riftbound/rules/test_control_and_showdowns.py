"""Control, Contested, showdowns and focus (Core Rules 188 to 192, 313, 341 to 348)."""

from tests.support import holds


def test_control_is_established_only_as_the_showdown_closes():
    holds("""
        board:
          A: {base: [{might: 2, as: grunt}]}
        sequence:
          - do: [A moves grunt to left, A passes]
            expect:
              left: {controller: none, contested: true}
              grunt: {role: none}
              game: {showdown: left, combat: none, focus: B, priority: B}
          - do: B passes
            expect: {left: {controller: A, contested: false}, game: {focus: none, priority: A}}
    """)


def test_a_showdown_admits_only_actions_and_reactions():
    holds("""
        board:
          A: {hand: [Vengeance, Mystic Poro], base: [{might: 2, as: grunt}]}
          B: {hand: [Cleave]}
        sequence:
          - do: A moves grunt to left
          - {refused: [A plays Vengeance on grunt, A plays Mystic Poro], because: timing}
          - {refused: B plays Cleave on grunt, because: priority}
          - do: [A passes, B plays Cleave on grunt]
            expect: {game: {chain: [Cleave]}}
    """)


def test_passing_priority_keeps_focus_until_the_chain_ends():
    holds("""
        board:
          A: {hand: [Cleave], base: [{might: 2, as: grunt}]}
        sequence:
          - do: [A moves grunt to left, A plays Cleave on grunt, A passes]
            expect: {game: {focus: A, priority: B}}
          - do: B passes
            expect: {game: {focus: B, priority: B, showdown: left}}
    """)


def test_a_play_breaks_the_run_of_passes():
    holds("""
        board:
          A: {base: [{might: 2, as: grunt}]}
          B: {hand: [Cleave]}
        sequence:
          - do: [A moves grunt to left, A passes, B plays Cleave on grunt, resolve, A passes]
            expect: {game: {showdown: left, focus: B}}
    """)


def test_focus_stays_after_a_chain_that_a_trigger_or_an_add_began():
    holds("""
        board:
          A: {base: [Crackshot Corsair, Seal of Rage]}
          B: {left: [{might: 5}]}
        sequence:
          - do: [A moves Crackshot Corsair to left, resolve]
            expect: {game: {focus: A, priority: A}}
          - do: A activates Seal of Rage
            expect: {game: {focus: A, priority: A}}
    """)


def test_focus_passes_once_for_a_spell_and_the_deathknell_that_follows():
    holds("""
        board:
          A: {hand: [Hextech Ray], base: [{might: 2, as: grunt}]}
          B: {right: [Watchful Sentry]}
        sequence:
          - do: [A moves grunt to left, A plays Hextech Ray on Watchful Sentry, resolve, resolve]
            expect: {game: {focus: B, chain: 0}}
    """)


def test_a_showdown_goes_on_when_its_unit_leaves():
    holds("""
        board:
          A: {hand: [Flash], base: [{might: 2, as: grunt}]}
        sequence:
          - do: [A moves grunt to left, A plays Flash on grunt, resolve]
            expect: {game: {showdown: left}, left: {contested: true}}
          - do: settle
            expect: {left: {controller: none, contested: false}, A: {points: 0}}
    """)


def test_the_player_left_alone_takes_control_whoever_contested():
    holds("""
        board:
          A: {base: [{might: 2, as: grunt}]}
          B: {hand: [Gust, Ride the Wind], base: [{might: 2, as: foe}]}
        sequence:
          - do: [A moves grunt to left, A passes, B plays Gust on grunt, resolve, A passes]
          - do: [B plays Ride the Wind on foe to left, settle]
            expect: {left: {controller: B}, B: {points: 1}, events: {combat_began: 0}}
    """)


def test_a_showdown_becomes_a_combat_and_focus_is_kept():
    holds("""
        board:
          A: {base: [{might: 2, as: grunt}]}
          B: {hand: [Ride the Wind], base: [{might: 2, as: foe}]}
        sequence:
          - do: [A moves grunt to left, A passes, B plays Ride the Wind on foe to left, resolve]
            expect:
              game: {combat: left, focus: A}
              grunt: {role: attacker}
              foe: {role: defender}
              events: {showdown_began: 1}
    """)


def test_a_staged_showdown_waits_for_the_running_one():
    holds("""
        board:
          A: {hand: [Ride the Wind], base: [{might: 2, as: x}, {might: 2, as: y}]}
        sequence:
          - do: [A moves x to left, A plays Ride the Wind on y to right, resolve]
            expect: {game: {showdown: left}, right: {contested: true}}
          - do: [B passes, A passes]
            expect: {game: {showdown: right, focus: A}, left: {controller: A}}
    """)


def test_control_is_frozen_during_a_combat():
    holds("""
        board:
          A: {hand: [Gust], base: [{might: 2, as: grunt}]}
          B: {left: [{might: 2, as: foe}, {card: Sprite Call, facedown: true}]}
        sequence:
          - do: [A moves grunt to left, A plays Gust on foe, resolve]
            expect: {left: {controller: B}}
          - do: [B plays Sprite Call, settle]
            expect: {left: {controller: B}, grunt: {at: trash}, B: {points: 0}}
    """)


def test_you_on_an_uncontrolled_battlefield_is_nobody():
    holds("""
        board:
          battlefields: {left: Fortified Position}
          A: {base: [{might: 2, as: grunt}]}
          B: {hand: [Ride the Wind], base: [{might: 2, as: foe}]}
        sequence:
          - do: [A moves grunt to left, A passes, B plays Ride the Wind on foe to left, resolve]
            expect: {game: {combat: left, chain: 0}, foe: {might: 2}}
    """)


def test_a_stolen_unit_serves_its_controller_and_dies_into_its_owners_trash():
    holds("""
        board:
          A: {hand: [Possession, Vengeance]}
          B: {left: [Watchful Sentry as sentry, {might: 1}]}
        sequence:
          - do: [A plays Possession on sentry, settle]
            expect: {sentry: {controller: A}, left: {controller: B, contested: false}}
          - do: [A plays Vengeance on sentry, settle]
            expect: {A: {hand: 1, trash: 2}, B: {hand: 0, trash: 1}}
    """)


def test_a_staged_non_combat_showdown_opens_before_a_staged_combat():
    holds("""
        board:
          A: {hand: [Ride the Wind], base: [{might: 3, as: x}, {might: 3, as: y}]}
          B: {hand: ["Shen, Kinkou as shen"], left: [Watchful Sentry]}
        sequence:
          - do: [A moves x to left, A plays Ride the Wind on y to right, resolve]
          - do: [B passes, A passes, B plays shen to left, resolve]
            expect: {game: {showdown: right, combat: none}, left: {contested: true}}
    """)
