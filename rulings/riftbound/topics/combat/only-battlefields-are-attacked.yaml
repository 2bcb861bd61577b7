id: only-battlefields-are-attacked
game: riftbound
question: Can I attack my opponent's base, legend or gear?
asked_as:
  - can I attack the enemy base
  - can I attack a legend
  - can gear be attacked
answer: >-
  No. You attack by moving to a battlefield, and only the units there fight. The only base that a
  unit can go to is its own.
source:
  name: Riftbound Core Rules, rule 144.4
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [144.4, 462, 147]}
board:
  A:
    left: [{might: 9, as: raider}]
  B:
    legend: Blind Monk as monk
    base: [Seal of Rage as seal, {might: 1, as: pawn}]
sequence:
  - text: A unit that moves to base goes to its own, where it meets nobody.
    do: [A moves raider to base, settle]
    expect:
      raider: {at: base, controller: A}
      pawn: {at: base}
      events: {combat_began: 0}
nuances:
  - text: Gear at a battlefield is no defender, and takes no damage in a combat there.
    board:
      A:
        base: [{might: 9, as: raider}]
      B:
        left: [{might: 1, as: pawn}, Banner of Conquest as banner]
    sequence:
      - do: [A moves raider to left, settle]
        expect:
          pawn: {at: trash}
          banner: {at: left}
          events: {unit_defended: 1, gear_killed: 0}
