"""Tokens, and changes of zone (Core Rules 056, 124, 179 to 187, 417, 423, 428)."""

from tests.support import holds


def test_a_token_enters_exhausted_unless_its_effect_says_otherwise():
    holds("""
        board:
          A: {hand: [Sprite Call, Vengeance], base: ["Viktor, Leader"]}
        sequence:
          - do: [A plays Sprite Call, settle]
            expect: {new Sprite: {at: base, might: 3, exhausted: false, controller: A}}
          - do: [A plays Vengeance on new Sprite, settle]
            expect: {new Sprite: {at: gone}, new Recruit: {might: 1, exhausted: true}}
    """)


def test_a_token_ceases_to_exist_off_the_board():
    holds("""
        board:
          A: {hand: [Gust, Portal Rescue], left: [Recruit, Sprite]}
        sequence:
          - do: [A plays Gust on Recruit, resolve, A plays Portal Rescue on Sprite, settle]
            expect: {Recruit: {at: gone}, Sprite: {at: gone}, A: {hand: 0, units: 0, trash: 2}}
    """)


def test_a_unit_that_changes_zones_keeps_nothing():
    holds("""
        board:
          A:
            hand: [Discipline, Portal Rescue]
            left: [{card: Shipyard Skulker, as: skulker, damage: 1, buffs: 1, stunned: true}]
        sequence:
          - do: [A plays Discipline on skulker, resolve, A plays Portal Rescue on skulker, settle]
            expect:
              skulker: {at: base, might: 3, damage: 0, buffs: 0, stunned: false, exhausted: true}
    """)


def test_a_card_goes_to_its_owners_hand():
    holds("""
        board:
          A: {hand: [Possession, Retreat]}
          B: {left: [Mystic Poro]}
        sequence:
          - do: [A plays Possession on Mystic Poro, resolve, A plays Retreat on Mystic Poro, settle]
            expect: {A: {hand: 0}, B: {hand: 1}}
    """)


def test_banishing_and_discarding_are_not_killing():
    holds("""
        board:
          A: {hand: [Portal Rescue, Chemtech Enforcer, Lonely Poro], base: [Watchful Sentry]}
        sequence:
          - do: [A plays Portal Rescue on Watchful Sentry, settle]
          - do: [A plays Chemtech Enforcer, settle]
            expect: {Lonely Poro: {at: trash}, A: {hand: 0}}
    """)


def test_the_discarding_player_chooses():
    finding = holds("""
        board:
          A: {hand: [Chemtech Enforcer, Gust, Charm]}
        sequence:
          - do: [A plays Chemtech Enforcer, resolve]
            expect: {A: {hand: 1, trash: 1}}
    """)
    assert finding.outcome.branches == 2


def test_cards_recycled_together_go_under_the_deck_in_a_random_order():
    for place in (1, 2, 3):
        holds(f"""
            possible: true
            board:
              A: {{base: [Garbage Grabber], trash: [Gust, Charm, Cleave]}}
            sequence:
              - do: A activates Garbage Grabber
                expect: {{Gust: {{from_bottom: {place}}}, A: {{deck: 23}}}}
        """)


def test_cards_that_are_looked_at_stay_in_the_deck():
    holds("""
        board:
          A: {hand: [Mystic Poro], deck: [Gust, Charm]}
        sequence:
          - choices: [A declines]
            do: [A plays Mystic Poro, resolve]
            expect: {Gust: {at: deck, from_bottom: 2}}
    """)


def test_a_battlefield_token_brings_text_of_a_kind_that_no_other_card_has():
    holds("""
        board:
          A: {legend: Green Father, base: [Pouty Poro as poro]}
        sequence:
          - choices: [A accepts]
            do: [A moves poro to left, settle]
            expect: {poro: {might: 3}}
    """)
