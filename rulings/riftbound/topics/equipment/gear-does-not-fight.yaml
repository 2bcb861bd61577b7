id: gear-does-not-fight
game: riftbound
question: Can a gear move, take damage or hold a battlefield, as a unit does?
asked_as:
  - is gear a unit
  - can gear move
  - can I damage a gear
  - can gear hold a battlefield
answer: >-
  No. Gear is a permanent, but not a unit. It has no Might and no Standard Move, and only units
  control a battlefield.
source:
  name: Riftbound Core Rules, rule 147
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [147, 144, 190.4, 355.9]}
board:
  A:
    base: [Seal of Rage as seal]
    left: [{might: 1, as: pawn}, Banner of Conquest as banner]
    hand: [Hextech Ray]
sequence:
  - refused: A moves seal to left
    because: choice
  - refused: A plays Hextech Ray on banner
    because: target
  - do: A moves pawn to base
    expect:
      banner: {at: left, might: none}
      left: {controller: none}
