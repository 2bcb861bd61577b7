id: phoenix-sees-its-own-death
game: riftbound
question: I kill my own Immortal Phoenix with a spell. Can it bring itself back?
asked_as:
  - can the same Phoenix that my spell killed come back from the trash
answer: Yes. It is in your trash straight after the kill, which is when its trigger is checked.
source:
  name: Riftbound Core Rules, example to rule 383.2.c.1
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
restates: 2bd2cb2abeea1b6b
rules: {edition: "1.4", cites: [383.2.c.1, 385.2]}
tags: [trash trigger, kill with a spell, simultaneous]
board:
  A:
    hand: [Vengeance]
    base: [Immortal Phoenix as phoenix]
sequence:
  - text: Vengeance kills the Phoenix, and it triggers from the trash.
    choices: [A accepts for phoenix]
    do: [A plays Vengeance on phoenix, resolve]
    expect:
      phoenix: {at: trash}
      game: {chain: [phoenix]}
  - do: resolve
    expect:
      phoenix: {at: base}
nuances:
  - text: >-
      The ability works only from the trash. A Phoenix in your hand or on the board does not
      trigger.
    board:
      A:
        hand: [Vengeance, Immortal Phoenix]
        base: [Immortal Phoenix]
      B:
        base: [{might: 2, as: victim}]
    sequence:
      - do: [A plays Vengeance on victim, resolve]
        expect:
          victim: {at: trash}
          events: {ability_triggered: 0}
