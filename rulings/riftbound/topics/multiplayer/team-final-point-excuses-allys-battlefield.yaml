id: team-final-point-excuses-allys-battlefield
game: riftbound
question: Can I take our final point by conquering, without scoring my teammate's battlefield?
asked_as:
  - final point in 2v2
  - winning by conquer with a teammate
answer: >-
  Yes, on your turn or your teammate's. You must score every battlefield that turn except those that
  your teammate had in the Beginning Phase.
source:
  name: Riftbound Core Rules, rule 491.8.g.1
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [491.8.g.1]}
tags: [multiplayer, 2v2, teammate]
board:
  mode: 2v2
  A: {points: 9, base: [{might: 1, as: one}, {might: 1, as: two}]}
  C: {right: [{might: 1}]}
sequence:
  - do: [A moves one to left, settle, A moves two to middle, settle]
    expect: {game: {winner: A}}
nuances:
  - text: If any other battlefield is unscored, you draw in place of the point.
    board:
      mode: 2v2
      A: {points: 10, base: [{might: 1, as: one}]}
      C: {right: [{might: 1}]}
    sequence:
      - do: [A moves one to left, settle]
        expect: {A: {points: 10, hand: 1}}
  - text: Since Core Rules 1.5, no battlefield is excused on an opponent's turn.
    board:
      mode: 2v2
      turn: B
      A:
        points: 9
        hand: [Ride the Wind as first, Ride the Wind as second]
        base: [{might: 5, as: one}, {might: 5, as: two}]
      B: {base: [{might: 1, as: scout}, {might: 1, as: spare}]}
      C: {right: [{might: 1}]}
    sequence:
      - do: [B moves scout to left, B passes, C passes, D passes]
      - do: [A plays first on one to left, settle]
      - do: [B moves spare to middle, B passes, C passes, D passes]
      - do: [A plays second on two to middle, settle]
        expect: {middle: {controller: A}, A: {points: 10, hand: 1}, game: {winner: none}}
