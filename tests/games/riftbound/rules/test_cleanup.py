"""Cleanups (Core Rules 318 to 324)."""

from tests.support import holds


def test_damage_adds_up_and_kills_when_it_reaches_might():
    holds("""
        board:
          A: {hand: [Hextech Ray]}
          B: {left: [{might: 5, as: foe, damage: 2}]}
        sequence:
          - do: [A plays Hextech Ray on foe, resolve]
            expect: {foe: {at: trash}}
    """)


def test_losing_might_can_make_old_damage_lethal():
    holds("""
        board:
          A: {hand: [Stupefy]}
          B: {base: [{might: 4, as: foe, damage: 3}]}
        sequence:
          - do: [A plays Stupefy on foe, resolve]
            expect: {foe: {at: trash}}
    """)


def test_a_unit_with_no_might_lives_until_it_is_damaged():
    holds("""
        board:
          A: {base: [{might: 0, as: shade}]}
        sequence:
          - do: [A moves shade to left, settle]
            expect: {shade: {at: left}, A: {points: 1}}
    """)


def test_nothing_dies_in_the_middle_of_a_resolution():
    holds("""
        board:
          A: {hand: [Falling Star]}
          B: {base: [Zhonya's Hourglass, {might: 3, as: foe}]}
        sequence:
          - do: [A plays Falling Star on foe and foe, resolve]
            expect: {foe: {at: base, damage: 0}}
    """)


def test_a_cleanup_comes_between_chain_items():
    holds("""
        board:
          A: {hand: [Stupefy]}
          B: {hand: [Discipline], base: [{might: 4, as: foe, damage: 3}]}
          turn: B
        sequence:
          - do: [B plays Discipline on foe, B passes, A plays Stupefy on foe, resolve]
            expect: {foe: {at: trash}, game: {chain: [Discipline]}}
    """)


def test_a_cleanup_follows_the_payment_of_a_cost():
    holds("""
        board:
          A: {base: [{card: "Sett, Brawler", as: sett, buffs: 1, damage: 4}]}
        sequence:
          - do: A activates sett
            expect: {sett: {at: trash}, game: {chain: 1}}
    """)


def test_a_cleanup_follows_a_move():
    holds("""
        board:
          battlefields: {left: Trifarian War Camp}
          A: {left: [{might: 2, as: grunt, damage: 2}]}
        sequence:
          - do: A moves grunt to base
            expect: {grunt: {at: trash}}
    """)


def test_loose_gear_is_recalled_even_during_a_chain():
    holds("""
        board:
          A: {hand: [Cleave]}
          B: {left: [{might: 2, as: foe}, {card: Zhonya's Hourglass, facedown: true}]}
        sequence:
          - do: [A plays Cleave on foe, A passes, B plays Zhonya's Hourglass]
            expect: {Zhonya's Hourglass: {at: base}, game: {chain: [Cleave]}}
    """)


def test_an_emptied_battlefield_is_kept_until_the_chain_is_gone():
    holds("""
        board:
          A: {hand: [Vengeance]}
          B: {left: [Watchful Sentry, {card: Block, facedown: true}]}
        sequence:
          - do: [A plays Vengeance on Watchful Sentry, resolve]
            expect: {left: {controller: B}, Block: {facedown: true}}
          - do: resolve
            expect: {left: {controller: none}, Block: {at: trash}}
    """)


def test_a_contest_ends_if_its_unit_leaves_before_the_showdown():
    holds("""
        board:
          A: {base: [Traveling Merchant as merchant]}
          B: {hand: [Gust], left: [{might: 2}]}
        sequence:
          - do: A moves merchant to left
            expect: {left: {contested: true}, merchant: {role: none}, game: {combat: none}}
          - do: [A passes, B plays Gust on merchant, settle]
            expect: {left: {contested: false, controller: B}, events: {showdown_began: 0}}
    """)
