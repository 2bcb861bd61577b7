id: no-moving-to-teammates-battlefield
game: riftbound
question: Can I move a unit to a battlefield where my teammate has units?
asked_as:
  - can teammates share a battlefield
  - can I reinforce my partner
  - in 2v2 can I attack or join a battlefield that my partner controls
answer: No. No move of any kind can take your unit there.
source:
  name: Riftbound Core Rules, rule 449.2.b
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [449.2.b]}
tags: [multiplayer, 2v2, teammate]
board:
  mode: 2v2
  A: {base: [{might: 1, as: scout}], hand: [Ride the Wind]}
  C: {left: [{might: 1}]}
sequence:
  - refused: [A moves scout to left, A plays Ride the Wind on scout to left]
    because: place
    do: A moves scout to right
    expect: {scout: {at: right}}
