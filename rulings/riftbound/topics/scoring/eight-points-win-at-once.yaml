id: eight-points-win-at-once
game: riftbound
question: How many points win a duel, and does my opponent get a last turn?
asked_as:
  - how many points do I need to win
  - does the game end immediately at 8 points
answer: >-
  Eight, with more points than your opponent. You win in the next cleanup, and nobody gets another
  turn.
source:
  name: Riftbound Core Rules, rule 194.2
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [194.2, 194.3, 323.1]}
board:
  turn: B
  A:
    points: 6
    left: [{might: 2}]
sequence:
  - text: Seven points are not enough.
    do: B ends the turn
    expect:
      A: {points: 7}
      game: {winner: none}
  - text: The eighth wins before A has even drawn.
    do: [A ends the turn, B ends the turn]
    expect:
      A: {points: 8, hand: 1}
      game: {winner: A}
