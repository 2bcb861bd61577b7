id: tricksy-tentacles-moves-one-opponents-units
game: riftbound
question: >-
  With three or four players, can Tricksy Tentacles move the units of two different opponents?
asked_as:
  - tricksy tentacles with several opponents
answer: >-
  No. All of its targets must have the same controller.
source:
  name: Riftbound Core Rules, rule 355.11
  date: 2026-07-24
  authority: official
rules: {edition: "1.4", cites: [355.11, 355.11.a]}
tags: [multiplayer, free-for-all]
board:
  mode: ffa3
  A: {hand: [Tricksy Tentacles as tentacles]}
  B: {base: [{might: 2, as: one}, {might: 2, as: two}]}
  C: {base: [{might: 2, as: other}]}
sequence:
  - refused: A plays tentacles on one and other to left
    because: target
    do: [A plays tentacles on one and two to left, resolve]
    expect: {one: {at: left}, two: {at: left}}
