"""Add abilities can pay any cost, including one that no line names the sources for."""

from datetime import date

from tests.support import holds


def test_gold_makes_up_a_triggers_cost_and_seals_go_first():
    holds("""
        board:
          turn: B
          battlefields: {left: Power Nexus}
          A:
            left: [{might: 1}]
            base: [{card: Gold, count: 3}, Seal of Rage as seal]
            runes: [calm, calm]
        sequence:
          - choices: A accepts
            do: [B ends the turn, settle]
            expect: {A: {points: 2}, seal: {exhausted: true}, events: {gear_killed: 1}}
    """)


def test_gold_is_kept_while_the_runes_will_do():
    holds("""
        board:
          A: {base: [Draven Vanquisher as draven, Gold], runes: [fury]}
          B: {left: [{might: 9}]}
        sequence:
          - choices: A accepts
            do: A moves draven to left
            expect: {A: {runes: 0, gear: 1}}
    """)


def test_a_line_must_still_name_its_gold():
    holds("""
        board:
          A: {hand: [Called Shot], base: [Gold], runes: []}
        sequence:
          - {refused: A plays Called Shot, because: cost}
    """)


def test_what_pays_a_triggers_cost_is_known_when_it_is_paid_on_resolution():
    body = """
        board:
          A:
            base: [Rumble Hotheaded as rumble, Mech]
            trash: [Mega-Mech]
            runes: [{card: fury, count: 4}]
        sequence:
          - choices: [A accepts for rumble, A chooses base]
            do: [A moves rumble to left, settle]
            expect: {Mega-Mech: {at: base}, A: {ready_runes: 0}}
    """
    holds(body, date(2026, 2, 1))
