id: free-for-all-final-point-needs-three
game: riftbound
question: With three battlefields, are two conquers in a turn enough for the final point?
asked_as:
  - final point in ffa
  - do I need all three battlefields to win
answer: >-
  No, unless you also held the third. You must score all three that turn. Until you have, a conquer
  that would give the final point draws a card instead.
source:
  name: Riftbound Core Rules, rule 473.1.b.1
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [473.1.b, 489]}
tags: [multiplayer, free-for-all]
board:
  mode: ffa3
  A: {points: 6, base: [{might: 1, as: one}, {might: 1, as: two}, {might: 1, as: three}]}
sequence:
  - do: [A moves one to left, settle, A moves two to right, settle]
    expect: {A: {points: 7, hand: 1}, game: {winner: none}}
  - do: [A moves three to middle, settle]
    expect: {game: {winner: A}}
nuances:
  - text: A hold counts, so holding one and conquering the other two wins.
    board:
      mode: ffa3
      turn: C
      A: {points: 5, left: [{might: 1}], base: [{might: 1, as: one}, {might: 1, as: two}]}
    sequence:
      - do: [C ends the turn, A moves one to middle, settle, A moves two to right, settle]
        expect: {game: {winner: A}}
