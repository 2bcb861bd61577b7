id: burn-out-with-empty-trash
game: riftbound
question: I have to draw, and both my deck and my trash are empty. What happens?
answer: >-
  You lose. You burn out again and again, giving your opponent a point each time, until they win.
source:
  name: Riftbound Core Rules, example to rule 431.3.c
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
rules: {edition: "1.4", cites: [431.3.c, 431.3]}
tags: [burn out, empty deck, deck out, lose the game]
board:
  turn: B
  A:
    deck: []
    points: 7
  B:
    points: 2
sequence:
  - text: Six burn outs in a row take B from 2 points to 8.
    do: B ends the turn
    expect:
      game: {winner: B}
      B: {points: 8}
      events: {burned_out: 6}
