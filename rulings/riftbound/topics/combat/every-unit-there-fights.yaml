id: every-unit-there-fights
game: riftbound
question: Can I keep one of my units out of a combat, or choose which of them block?
asked_as:
  - do I choose blockers
  - can I choose not to defend
  - do units in base join a combat
  - does defending exhaust my unit
answer: >-
  No. Every unit at the battlefield fights, and their Might is added up. Defending exhausts nothing,
  and units elsewhere take no part.
source:
  name: Riftbound Core Rules, rule 467.2.c
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [466.2.c.3, 467.2.c, 467.2.d]}
board:
  A:
    base: [{might: 3, as: raider}]
  B:
    base: [{might: 9, as: reserve}]
    left: [{might: 1, as: pawn, exhausted: true}, {might: 2, as: guard}]
sequence:
  - do: A moves raider to left
    expect:
      pawn: {role: defender}
      guard: {role: defender, exhausted: false}
      reserve: {role: none}
  - text: It takes both defenders to kill the attacker.
    do: settle
    expect:
      raider: {at: trash}
      reserve: {at: base}
