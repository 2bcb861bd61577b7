id: cull-the-weak-who-kills
game: riftbound
question: >-
  I play Cull the Weak with no units of my own, and my opponent kills one of theirs. Does my
  Immortal Phoenix trigger?
asked_as:
  - can I play an each player kills spell when I control nothing to kill
  - does my opponent still have to kill a unit or gear if I have none
answer: No. Each player is responsible for killing their own unit, so you killed nothing.
source:
  name: Riftbound Core Rules, example to rule 411.1
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
rules: {edition: "1.4", cites: [411.1, 411.4]}
tags: [responsibility, when you kill, each player kills]
board:
  A:
    hand: [Cull the Weak]
    trash: [Immortal Phoenix as phoenix]
  B:
    base: [{might: 3, as: victim}]
sequence:
  - text: B kills the unit, and A's Phoenix stays put.
    do: [A plays Cull the Weak, resolve]
    expect:
      victim: {at: trash}
      events: {ability_triggered: 0}
nuances:
  - text: If you kill a unit of your own to it, the Phoenix does trigger.
    board:
      A:
        hand: [Cull the Weak]
        trash: [Immortal Phoenix as phoenix]
        base: [{might: 1}]
    sequence:
      - choices: [A accepts for phoenix]
        do: [A plays Cull the Weak, settle]
        expect:
          phoenix: {at: base}
