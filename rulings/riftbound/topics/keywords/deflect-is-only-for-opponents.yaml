id: deflect-is-only-for-opponents
game: riftbound
question: Do I pay Deflect to choose my own unit, or to attack an enemy that has it?
asked_as:
  - does deflect apply to my own spells
  - does deflect cost anything in combat
  - do I pay deflect to assign combat damage
  - does deflect work in base
  - do I pay deflect to target a unit that I stole
answer: >-
  No. It taxes only an opponent's spells and abilities that target the unit, wherever on the board
  it is.
source:
  name: Riftbound Core Rules, rule 809.1.c
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [809]}
board:
  A:
    runes: [{card: fury, count: 3}]
    hand: [Cleave, Stupefy]
    base: [Pouty Poro as own]
  B:
    left: [Pouty Poro as guard]
    base: [Pouty Poro as distant]
sequence:
  - do: [A plays Cleave on own, resolve, A moves own to left, settle]
    expect:
      guard: {at: trash}
      A: {runes: 3}
  - do: A plays Stupefy on distant
    expect:
      A: {runes: 2}
