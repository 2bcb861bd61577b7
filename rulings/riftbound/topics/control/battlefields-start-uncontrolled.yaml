id: battlefields-start-uncontrolled
game: riftbound
question: Do I control the battlefield that I brought?
asked_as:
  - who controls a battlefield at the start of the game
  - can I use my opponent's battlefield
  - can both players control a battlefield
answer: >-
  No. Battlefields start uncontrolled. Whoever takes one is its only controller and gets its
  abilities, whoever brought it.
source:
  name: Riftbound Core Rules, rule 190.4
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [190.4, 190.2.a, 190.6.a, 471.2]}
board:
  battlefields:
    left: {card: Grove of the God-Willow, brought_by: B}
  A:
    base: [{might: 2, as: scout}]
sequence:
  - do: [A ends the turn]
    expect:
      left: {controller: none}
      B: {points: 0}
  - do: [B ends the turn, A moves scout to left, settle]
    expect:
      left: {controller: A}
      A: {hand: 1}
  - text: A holds, and draws for the Grove as well as for the turn.
    do: [A ends the turn, B ends the turn, settle]
    expect:
      A: {hand: 3}
nuances:
  - text: A game begins with nobody in control of either.
    board:
      start: mulligan
    sequence:
      - do: [A keeps, B keeps]
        expect:
          left: {controller: none}
          right: {controller: none}
          A: {points: 0}
