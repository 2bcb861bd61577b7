id: viktor-misses-simultaneous-deaths
game: riftbound
question: >-
  Unchecked Power kills Viktor, Leader together with another of my units. Do I get a Recruit?
asked_as:
  - does a unit see others die at the same time as it
  - do when another unit dies triggers work in a board wipe
  - my units die simultaneously in combat, does the one with the death watching trigger see the others
answer: >-
  No. Viktor has to be on the board straight after the other unit dies, and he left at the same
  moment.
source:
  name: Riftbound Core Rules, example to rule 383.2.c.2
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
rules: {edition: "1.4", cites: [383.2.c.2]}
tags: [simultaneous deaths, death trigger, board wipe, common mistake]
board:
  A:
    hand: [Unchecked Power]
  B:
    left: [Viktor Leader as viktor, {might: 3}]
sequence:
  - text: Both die in one cleanup, and nothing triggers.
    do: [A plays Unchecked Power, settle]
    expect:
      B: {units: 0}
      events: {unit_died: 2, ability_triggered: 0}
nuances:
  - text: Safe in base, Viktor sees the death and plays a Recruit.
    board:
      A:
        hand: [Unchecked Power]
      B:
        base: [Viktor Leader]
        left: [{might: 3}]
    sequence:
      - do: [A plays Unchecked Power, settle]
        expect:
          events: {unit_died: 1, token_played: 1}
