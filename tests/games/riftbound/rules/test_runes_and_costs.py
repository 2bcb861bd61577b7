"""Runes, the rune pool and costs (Core Rules 160 to 168, 201 to 206, 356, 357, 430)."""

from tests.support import holds


def test_a_rune_exhausts_for_energy_and_recycles_for_power():
    holds("""
        board:
          A: {runes: [fury]}
        sequence:
          - do: A activates Fury Rune with energy
            expect: {A: {energy: 1, power: 0, runes: 1, ready_runes: 0}, game: {chain: 0}}
          - {refused: A activates Fury Rune with energy, because: cost}
          - do: A activates Fury Rune with power
            expect: {A: {energy: 1, power: 1, runes: 0, deck: 20}}
    """)


def test_one_rune_pays_an_energy_and_a_power():
    holds("""
        board:
          A: {hand: [Hextech Ray], runes: [calm, fury]}
          B: {left: [{might: 5, as: grunt}]}
        sequence:
          - do: A plays Hextech Ray on grunt
            expect: {A: {runes: 1, ready_runes: 1, energy: 0, power: 0}, Fury Rune: {at: deck}}
    """)


def test_power_needs_its_own_domain():
    holds("""
        board:
          A: {hand: [Hextech Ray], runes: [calm, calm, calm]}
          B: {left: [{might: 5, as: grunt}]}
        sequence:
          - {refused: A plays Hextech Ray on grunt, because: cost}
    """)


def test_power_does_not_pay_for_energy():
    holds("""
        board:
          A: {hand: [Cleave], base: [Seal of Rage, {might: 2, as: grunt}], runes: []}
        sequence:
          - {refused: A plays Cleave on grunt paying with Seal of Rage, because: cost}
          - do: A activates Seal of Rage
          - {refused: A plays Cleave on grunt, because: cost}
    """)


def test_a_two_domain_card_takes_power_of_either_and_of_no_other():
    holds("""
        board:
          A:
            hand: [Zenith Blade as first, Zenith Blade as second]
            base: [{might: 2, as: friend}]
            runes: [calm, order, fury, fury, fury, fury]
          B: {left: [{might: 5, as: foe}]}
        sequence:
          - do: [A plays first on foe, resolve]
            expect: {A: {runes: 4, ready_runes: 3}}
          - {refused: A plays second on foe, because: cost}
    """)


def test_universal_power_pays_for_any_domain():
    holds("""
        board:
          A: {hand: [Hextech Ray], base: [Gold], runes: [calm]}
          B: {left: [{might: 5, as: grunt}]}
        sequence:
          - do: A plays Hextech Ray on grunt paying with Gold
            expect: {Gold: {at: gone}, A: {runes: 1, power: 0}, game: {chain: [Hextech Ray]}}
    """)


def test_floating_resources_are_spent_before_runes():
    holds("""
        board:
          A: {hand: [Hextech Ray], base: [Seal of Rage], runes: [calm, fury]}
          B: {left: [{might: 5, as: grunt}]}
        sequence:
          - do:
              - A activates Seal of Rage
              - A activates Calm Rune with energy
              - A plays Hextech Ray on grunt
            expect: {A: {energy: 0, power: 0, runes: 2}, Fury Rune: {exhausted: false}}
    """)


def test_an_exhausted_rune_is_recycled_before_a_ready_one():
    holds("""
        board:
          A:
            hand: [Hidden Blade]
            left: [{might: 2}]
            runes: [fury, {card: calm, exhausted: true}]
        sequence:
          - do: A hides Hidden Blade at left
            expect: {A: {runes: 1, ready_runes: 1}}
    """)


def test_other_sources_are_used_only_when_named():
    holds("""
        board:
          A: {hand: [Hextech Ray], base: [Seal of Rage], runes: [calm]}
          B: {left: [{might: 5, as: grunt}]}
        sequence:
          - {refused: A plays Hextech Ray on grunt, because: cost}
          - do: A plays Hextech Ray on grunt paying with Seal of Rage
            expect: {Seal of Rage: {exhausted: true}, game: {chain: [Hextech Ray], priority: A}}
    """)


def test_pools_empty_at_the_end_of_the_turn_and_as_the_main_phase_starts():
    holds("""
        board:
          A: {base: [Seal of Rage]}
          B: {base: [Sprite], runes: [calm]}
        sequence:
          - do: [A activates Seal of Rage, A ends the turn, B activates Calm Rune with energy]
            expect: {A: {power: 0}, B: {energy: 1}}
          - do: settle
            expect: {B: {energy: 0}}
    """)


def test_an_ignored_cost_leaves_an_additional_cost_to_pay():
    holds("""
        board:
          A:
            hand: [Portal Rescue]
            base: [Legion Rearguard as rearguard]
            runes: [mind, mind, mind, fury]
        sequence:
          - choices: [A accepts for rearguard]
            do: [A plays Portal Rescue on rearguard, settle]
            expect: {rearguard: {at: base, exhausted: false}, A: {runes: 2, ready_runes: 0}}
    """)


def test_ignoring_energy_leaves_the_power():
    holds("""
        board:
          A:
            hand: [The Harrowing]
            trash: ["Yasuo, Remorseful as yasuo"]
            runes: [chaos, chaos, calm, calm, fury, fury]
        sequence:
          - do: [A plays The Harrowing on yasuo, settle]
            expect: {yasuo: {at: base}, A: {runes: 2}}
    """)


def test_a_discount_with_a_minimum_is_applied_first():
    holds("""
        board:
          A:
            hand: [Sky Splitter]
            left: [Eager Apprentice, {might: 7}]
            runes: [{card: fury, exhausted: true}]
          B: {right: [{might: 9, as: foe}]}
        sequence:
          - do: [A plays Sky Splitter on foe, resolve]
            expect: {foe: {damage: 5}}
    """)


def test_a_discount_stops_at_its_minimum():
    holds("""
        board:
          A: {hand: [Cleave], left: [Eager Apprentice as apprentice], runes: []}
        sequence:
          - {refused: A plays Cleave on apprentice, because: cost}
    """)


def test_effects_read_the_printed_cost():
    holds("""
        board:
          A: {hand: [Sky Splitter], base: [{might: 8}]}
          B: {hand: [Defy], right: [{might: 9, as: foe}]}
        sequence:
          - do: [A plays Sky Splitter on foe, A passes]
          - {refused: B plays Defy on Sky Splitter, because: target}
    """)


def test_a_mandatory_additional_cost_must_be_payable():
    holds("""
        board:
          A: {hand: [Cruel Patron]}
          B: {base: [{might: 1}]}
        sequence:
          - {refused: A plays Cruel Patron, because: cost}
    """)


def test_a_replaced_cost_is_still_paid():
    holds("""
        board:
          A: {hand: [Cruel Patron], base: [Zhonya's Hourglass, {might: 1, as: grunt}]}
        sequence:
          - do: A plays Cruel Patron
            expect:
              Cruel Patron: {at: base}
              grunt: {at: base, exhausted: true}
              Zhonya's Hourglass: {at: trash}
    """)


def test_an_optional_cost_is_paid_only_when_declared():
    holds("""
        board:
          A: {hand: [Call to Glory], base: [{might: 2, as: grunt, buffs: 1}], runes: []}
        sequence:
          - {refused: A plays Call to Glory on grunt, because: cost}
          - do: A plays Call to Glory on grunt with buff
            expect: {grunt: {buffs: 0, might: 2}}
    """)


def test_a_cost_must_be_paid_in_full():
    holds("""
        board:
          A: {base: [Garbage Grabber, Unlicensed Armory, {might: 2}], trash: [Gust, Charm]}
        sequence:
          - refused: [A activates Garbage Grabber, A activates Unlicensed Armory]
            because: cost
    """)


def test_a_cost_within_a_spell_is_paid_on_resolution():
    holds("""
        board:
          A: {hand: [Bullet Time], runes: [body, body, body]}
          B: {left: [{might: 5, as: foe}]}
        sequence:
          - do: A plays Bullet Time on left
            expect: {A: {runes: 3}}
          - choices: [A chooses 2]
            do: resolve
            expect: {A: {runes: 1}, foe: {damage: 2}}
    """)


def test_a_rune_named_by_its_kind_is_an_exhausted_one_where_that_will_do():
    holds("""
        board:
          A: {hand: [Block], left: [{might: 2}], runes: [fury, {card: fury, exhausted: true}]}
        sequence:
          - do: A hides Block at left paying with Fury Rune
            expect: {A: {runes: 1, ready_runes: 1}}
    """)


def test_a_player_may_decline_to_pay_deflect_for_a_trigger():
    holds("""
        board:
          A: {base: [Crackshot Corsair], runes: [fury]}
          B: {left: [Pouty Poro]}
        sequence:
          - choices: [A chooses not to pay]
            do: A moves Crackshot Corsair to left
            expect: {game: {chain: 0}, A: {runes: 1}}
    """)


def test_a_blank_card_can_be_named_to_pay_a_cost():
    holds("""
        board:
          A:
            hand: [Cleave, blank]
            base: [Unlicensed Armory as armory, Garbage Grabber as grabber, {might: 2, as: ally}]
            trash: [blank, Gust, blank]
        sequence:
          - do: [A activates armory on ally with blank, resolve]
            expect: {Cleave: {at: hand}, A: {hand: 1, trash: 4}}
          - do: A activates grabber paying with blank and blank and blank
            expect: {Gust: {at: trash}, A: {trash: 1}}
    """)
