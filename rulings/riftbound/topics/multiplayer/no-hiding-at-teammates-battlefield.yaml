id: no-hiding-at-teammates-battlefield
game: riftbound
question: Can I hide a card at my teammate's battlefield?
asked_as:
  - hide at partner's battlefield in 2v2
  - in 2v2 can I hide at a battlefield controlled by my partner
answer: No. You must control the battlefield yourself.
source:
  name: Riftbound Core Rules, rule 491.8.c.1
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [491.8.c]}
tags: [multiplayer, 2v2, teammate]
board:
  mode: 2v2
  A: {hand: [Block], right: [{might: 1}]}
  C: {left: [{might: 1}]}
sequence:
  - refused: A hides Block at left
    because: place
    do: A hides Block at right
    expect: {Block: {facedown: true}}
