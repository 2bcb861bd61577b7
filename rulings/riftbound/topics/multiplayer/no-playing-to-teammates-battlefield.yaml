id: no-playing-to-teammates-battlefield
game: riftbound
question: >-
  In 2v2, can Last Caress let me play a unit to a battlefield where my teammate has units?
asked_as:
  - play a unit to my partner's battlefield
answer: >-
  No. Teammates never have units at one battlefield, and a play that would bring that about is
  illegal.
source:
  name: Riftbound Core Rules, rule 358.3
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [358.3, 449.2.b, 491.8.c]}
tags: [multiplayer, 2v2]
board:
  mode: 2v2
  A: {hand: [Last Caress, Vanguard Sergeant as sergeant]}
  C: {left: [{might: 2}]}
sequence:
  - do: [A plays Last Caress, settle]
  - refused: A plays sergeant to left
    because: place
    do: [A plays sergeant to right, settle]
    expect: {sergeant: {at: right}}
