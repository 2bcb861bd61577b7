id: temptation-keeps-to-one-controller
game: riftbound
question: >-
  With three or four players, can Temptation move one opponent's unit to where another opponent
  has units?
asked_as:
  - temptation with several opponents
answer: >-
  No. The destination needs a unit with the same controller as the one that moves.
source:
  name: Riftbound Core Rules, rule 449.1
  date: 2026-07-24
  authority: official
rules: {edition: "1.4", cites: [449.1, 355.4]}
tags: [multiplayer, free-for-all]
board:
  mode: ffa3
  A: {hand: [Temptation]}
  B: {base: [{might: 2, as: lured}], left: [{might: 2}]}
  C: {right: [{might: 2}]}
sequence:
  - refused: A plays Temptation on lured to right
    because: place
    do: [A plays Temptation on lured to left, settle]
    expect: {lured: {at: left}}
