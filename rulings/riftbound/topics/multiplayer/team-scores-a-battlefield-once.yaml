id: team-scores-a-battlefield-once
game: riftbound
question: Can my teammate and I both conquer the same battlefield in one turn?
asked_as:
  - can both teammates score one battlefield
answer: >-
  No. A team scores each battlefield once a turn. Before Core Rules 1.5 that limit was for each
  player.
source:
  name: Riftbound Core Rules, rule 491.8.b
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [491.8.b]}
tags: [multiplayer, 2v2, teammate, changed]
board:
  mode: 2v2
  A: {base: [{might: 1, as: scout}], hand: [Flash]}
  C: {base: [{might: 2, as: partner}], hand: [Ride the Wind]}
sequence:
  - do: [A moves scout to left, settle, A plays Flash on scout, settle]
    expect: {A: {points: 1}}
  - do: [A invites C, C plays Ride the Wind on partner to left, settle]
    expect: {left: {controller: C}, A: {points: 1}}
