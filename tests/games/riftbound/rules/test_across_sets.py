"""Mechanics of different sets, where they meet."""

from tests.support import holds


def test_a_tag_that_equipment_grants_can_be_the_named_tag():
    holds("""
        board:
          A: {hand: [The List]}
          B:
            base:
              - {might: 4, as: mech}
              - {card: Experimental Hexplate, attached_to: mech}
              - {might: 4, as: plain}
        sequence:
          - {do: A plays The List, choices: [A chooses Mech]}
          - {refused: A activates The List on plain, because: target}
          - do: [A activates The List on mech, settle]
            expect: {mech: {might: 3}}
    """)
