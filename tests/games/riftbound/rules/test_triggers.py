"""Triggered, reflexive and delayed abilities (Core Rules 382 to 393, 403 to 405)."""

from tests.support import holds, judged


def test_a_play_effect_can_be_answered_and_outlives_its_source():
    holds("""
        board:
          A: {hand: [Pit Rookie], left: [{might: 4, as: grunt}]}
          B: {hand: [Gust]}
        sequence:
          - do: [A plays Pit Rookie on grunt to left, A passes, B plays Gust on Pit Rookie, settle]
            expect: {Pit Rookie: {at: hand}, grunt: {buffs: 1}}
    """)


def test_a_trigger_with_no_legal_target_leaves_the_chain():
    holds("""
        board:
          A: {hand: [Pit Rookie]}
        sequence:
          - do: A plays Pit Rookie
            expect: {Pit Rookie: {at: base, buffs: 0}, game: {chain: 0}}
    """)


def test_a_trigger_with_a_legal_target_must_take_it():
    holds("""
        board:
          A: {hand: [Blastcone Fae]}
        sequence:
          - do: [A plays Blastcone Fae, settle]
            expect: {Blastcone Fae: {might: 1}}
    """)


def test_a_leading_may_is_decided_before_anybody_can_react():
    holds("""
        board:
          A: {hand: [Tideturner], left: [{might: 2}]}
        sequence:
          - choices: [A declines]
            do: A plays Tideturner
            expect: {game: {chain: 0}, Tideturner: {at: base}}
    """)


def test_an_unanswered_may_branches():
    finding = judged("""
        board:
          A: {hand: [Tideturner], left: [{might: 2}]}
        sequence:
          - do: [A plays Tideturner, settle]
            expect: {Tideturner: {at: left}}
    """)
    assert finding.verdict == "refuted"


def test_a_leading_cost_is_paid_as_the_trigger_is_finalized():
    holds("""
        board:
          battlefields: {left: Monastery of Hirana}
          A: {base: [{might: 2, as: grunt, buffs: 1}]}
        sequence:
          - choices: [A accepts]
            do: [A moves grunt to left, A passes, B passes]
            expect: {game: {chain: 1}, grunt: {buffs: 0}, A: {hand: 0}}
          - do: resolve
            expect: {A: {hand: 1}}
    """)


def test_a_trigger_whose_cost_cannot_be_paid_leaves_the_chain():
    holds("""
        board:
          A: {hand: [Chemtech Enforcer, Flame Chompers], runes: [calm, calm]}
        sequence:
          - do: [A plays Chemtech Enforcer, resolve]
            expect: {Flame Chompers: {at: trash}, game: {chain: 0}}
    """)


def test_a_condition_after_the_when_is_checked_only_as_it_triggers():
    holds("""
        board:
          A: {hand: [Poro Herder], left: [Daring Poro]}
          B: {hand: [Gust]}
        sequence:
          - do: [A plays Poro Herder, A passes, B plays Gust on Daring Poro, settle]
            expect: {Poro Herder: {buffs: 1}}
    """)


def test_a_false_condition_after_the_when_stops_the_trigger():
    holds("""
        board:
          A: {hand: [Poro Herder]}
        sequence:
          - do: A plays Poro Herder
            expect: {game: {chain: 0}, Poro Herder: {buffs: 0}}
    """)


def test_a_player_orders_their_simultaneous_triggers():
    finding = holds("""
        board:
          battlefields: {left: Zaun Warrens}
          A: {base: ["Kai'Sa, Survivor as kaisa"]}
        sequence:
          - do: [A moves kaisa to left, A passes, B passes]
            expect: {game: {chain: 2}}
    """)
    assert finding.outcome.branches == 2


def test_the_turn_players_triggers_go_on_the_chain_first():
    holds("""
        board:
          turn: B
          A: {base: [Watchful Sentry as mine]}
          B: {hand: [Singularity], base: [Watchful Sentry as theirs]}
        sequence:
          - do: [B plays Singularity on mine and theirs, resolve]
            expect: {game: {chain: [mine, theirs], priority: A}}
    """)


def test_a_deathknell_goes_on_the_chain_before_other_triggers_of_that_death():
    holds("""
        board:
          A: {hand: [Vengeance]}
          B: {base: ["Viktor, Leader as viktor", Watchful Sentry]}
        sequence:
          - do: [A plays Vengeance on Watchful Sentry, resolve]
            expect: {game: {chain: [viktor, Watchful Sentry]}}
    """)


def test_a_source_that_leaves_at_the_same_time_does_not_trigger():
    holds("""
        board:
          A: {hand: [Singularity]}
          B: {base: ["Viktor, Leader as viktor", {might: 1, as: grunt}]}
        sequence:
          - do: [A plays Singularity on viktor and grunt, settle]
            expect: {B: {units: 0}}
    """)


def test_a_source_that_arrives_at_the_same_time_triggers():
    holds("""
        board:
          A: {hand: [Vengeance], base: [Immortal Phoenix as phoenix]}
        sequence:
          - choices: [A accepts]
            do: [A plays Vengeance on phoenix, settle]
            expect: {phoenix: {at: base, exhausted: true}, events: {unit_died: 1}}
    """)


def test_the_first_time_triggers_once_for_simultaneous_events():
    holds("""
        board:
          A: {hand: [Singularity, Vengeance]}
          B: {base: [Wraith of Echoes, {might: 1, as: x}, {might: 1, as: y}, {might: 1, as: z}]}
        sequence:
          - do: [A plays Singularity on x and y, settle, A plays Vengeance on z, settle]
            expect: {B: {hand: 1}}
    """)


def test_a_targeting_trigger_resolves_before_the_spell():
    holds("""
        board:
          battlefields: {left: The Dreaming Tree}
          A: {hand: [Cleave], left: [{might: 2, as: grunt}]}
        sequence:
          - do: A plays Cleave on grunt
            expect: {game: {chain: [The Dreaming Tree, Cleave]}}
    """)


def test_an_attack_trigger_fires_once_a_combat():
    holds("""
        board:
          A: {hand: [Flash, Ride the Wind], base: [Crackshot Corsair as corsair, {might: 1, as: x}]}
          B: {left: [{might: 9, as: foe}]}
        sequence:
          - do: [A moves corsair and x to left, resolve, A plays Flash on corsair, resolve]
          - do: [B passes, A plays Ride the Wind on corsair to left, resolve]
            expect: {corsair: {role: attacker}, game: {chain: 0}, foe: {damage: 1}}
    """)


def test_a_reflexive_trigger_is_an_item_of_its_own():
    holds("""
        board:
          A: {hand: [Disintegrate]}
          B: {left: [{might: 3, as: foe}]}
        sequence:
          - do: [A plays Disintegrate on foe, resolve]
            expect: {game: {chain: 1}, foe: {at: trash}, Disintegrate: {at: trash}, A: {hand: 0}}
          - do: resolve
            expect: {A: {hand: 1}}
    """)


def test_a_later_kill_is_not_credited_to_an_earlier_spell():
    holds("""
        board:
          A: {hand: [Disintegrate, Hextech Ray]}
          B: {left: [{might: 4, as: foe}]}
        sequence:
          - do: [A plays Disintegrate on foe, settle, A plays Hextech Ray on foe, settle]
            expect: {foe: {at: trash}, A: {hand: 0}}
    """)


def test_a_delayed_trigger_works_once_and_without_its_source():
    holds("""
        board:
          A: {hand: [Noxian Guillotine, Hextech Ray]}
          B: {left: [{might: 9, as: foe}]}
        sequence:
          - do: [A plays Noxian Guillotine on foe, settle]
            expect: {foe: {at: left}, Noxian Guillotine: {at: trash}}
          - do: [A plays Hextech Ray on foe, settle]
            expect: {foe: {at: trash}}
    """)


def test_a_delayed_trigger_ends_with_its_turn():
    holds("""
        board:
          A: {hand: [Imperial Decree], left: [{might: 9, as: giant}]}
          B: {hand: [Hextech Ray]}
        sequence:
          - do: [A plays Imperial Decree, settle, A ends the turn]
          - do: [B plays Hextech Ray on giant, settle]
            expect: {giant: {at: left, damage: 3}}
    """)
