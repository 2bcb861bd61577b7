id: bellows-breath-targets-are-parted
game: riftbound
question: >-
  Bellows Breath targets three units at a battlefield, and two are Flashed to base. Which does it
  hit?
asked_as:
  - what if the targets at one location are moved apart in response
answer: >-
  Its player picks one location: the unit that stayed, or both of those in base. They cannot hit
  just one of the two.
source:
  name: Riftbound Core Rules, example to rule 355.11.b.1
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [355.11.b]}
tags: [same location, group of targets, changed]
board:
  A:
    hand: [Bellows Breath as breath]
  B:
    hand: [Flash]
    left: [{might: 3, as: one}, {might: 3, as: two}, {might: 3, as: stays}]
sequence:
  - do: [A plays breath on one and two and stays, A passes, B plays Flash on one and two, resolve]
  - choices: [A chooses one and two]
    refused: A chooses one
    because: choice
    do: resolve
    expect:
      one: {damage: 1}
      two: {damage: 1}
      stays: {damage: 0}
