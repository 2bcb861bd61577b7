"""The chain and priority on it (Core Rules 327 to 340, 426)."""

from tests.support import holds


def test_whoever_adds_an_item_has_priority_first():
    holds("""
        board:
          A: {hand: [Hextech Ray, Stupefy]}
          B: {hand: [Discipline], left: [{might: 3, as: foe}]}
        sequence:
          - do: A plays Hextech Ray on foe
          - refused: B plays Discipline on foe
            because: priority
          - do: A plays Stupefy on foe
            expect:
              game: {chain: [Stupefy, Hextech Ray], priority: A}
    """)


def test_only_reactions_join_a_chain():
    holds("""
        board:
          A: {hand: [Hextech Ray, Cleave, Vengeance, Mystic Poro]}
          B: {left: [{might: 3, as: foe}]}
        sequence:
          - do: A plays Hextech Ray on foe
          - refused: [A plays Cleave on foe, A plays Vengeance on foe, A plays Mystic Poro]
            because: timing
    """)


def test_two_passes_resolve_only_the_newest_item():
    holds("""
        board:
          A: {hand: [Hextech Ray]}
          B: {hand: [Discipline], left: [{might: 3, as: foe}]}
        sequence:
          - do: [A plays Hextech Ray on foe, A passes, B plays Discipline on foe]
          - do: [B passes, A passes]
            expect:
              game: {chain: [Hextech Ray], priority: A}
              foe: {might: 5, damage: 0}
    """)


def test_a_unit_with_reaction_resolves_at_once_and_priority_starts_again():
    holds("""
        board:
          A: {hand: [Hextech Ray]}
          B: {hand: ["Shen, Kinkou as shen"], left: [{might: 3, as: foe}]}
        sequence:
          - do: [A plays Hextech Ray on foe, A passes, B plays shen to left]
            expect:
              shen: {at: left}
              game: {chain: [Hextech Ray], priority: A}
    """)


def test_adding_resources_does_not_pass_priority():
    holds("""
        board:
          A: {hand: [Hextech Ray]}
          B: {base: [Gold], left: [{might: 3, as: foe}]}
        sequence:
          - do: [A plays Hextech Ray on foe, A passes, B activates Gold]
            expect:
              B: {power: 1}
              game: {chain: [Hextech Ray], priority: B}
    """)


def test_a_countered_spell_does_nothing_and_refunds_nothing():
    holds("""
        board:
          A: {hand: [Hextech Ray], base: [Ravenbloom Student], runes: [fury]}
          B: {hand: [Defy], left: [{might: 3, as: foe}]}
        sequence:
          - do: [A plays Hextech Ray on foe, A passes, B plays Defy on Hextech Ray, resolve]
            expect:
              game: {chain: 0, priority: A}
              Hextech Ray: {at: trash}
              foe: {damage: 0}
              A: {runes: 0, energy: 0, power: 0}
              Ravenbloom Student: {might: 2}
    """)


def test_a_counter_can_be_countered():
    holds("""
        board:
          A: {hand: [Hextech Ray, Wind Wall]}
          B: {hand: [Defy], left: [{might: 3, as: foe}]}
        sequence:
          - do: [A plays Hextech Ray on foe, A passes, B plays Defy on Hextech Ray, B passes]
          - do: [A plays Wind Wall on Defy, settle]
            expect: {foe: {at: trash}}
    """)


def test_a_trigger_raised_by_a_resolution_goes_above_what_is_waiting():
    holds("""
        board:
          A: {hand: [Cleave, Discipline], base: [Ravenbloom Student as student]}
        sequence:
          - do: [A plays Cleave on student, A plays Discipline on student, resolve]
            expect: {game: {chain: [student, Cleave], priority: A}}
    """)


def test_a_permanent_enters_before_the_triggers_of_its_cost_are_finalized():
    holds("""
        board:
          A: {hand: [Cruel Patron], base: [Watchful Sentry]}
        sequence:
          - do: A plays Cruel Patron
            expect: {Cruel Patron: {at: base}, game: {chain: [Watchful Sentry]}, A: {hand: 0}}
    """)
