id: equip-any-unit-of-yours
game: riftbound
question: Which units can I choose with Equip?
asked_as:
  - can I equip a token
  - can I equip an exhausted unit
  - can I equip an enemy unit
  - can I equip at a battlefield
answer: >-
  Any that you control, wherever it is, even one that is exhausted or a token. You cannot equip an
  enemy.
source:
  name: Riftbound Core Rules, rule 818
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [818, 818.1.b.1]}
board:
  A:
    base: [Dorans Blade as blade]
    left: [{card: Recruit, exhausted: true}]
  B:
    base: [{might: 2, as: foe}]
sequence:
  - refused: A equips blade to foe
    because: target
    do: [A equips blade to Recruit, resolve]
    expect:
      blade: {attached_to: Recruit}
      Recruit: {might: 3}
