id: abandoned-hall-waits-for-the-spell
game: riftbound
question: My spell moves a unit to Abandoned Hall. Can that unit get the Hall's +1 Might?
answer: >-
  Yes. The Hall triggers once the spell has resolved, so what counts is who is there afterwards.
source:
  name: Riftbound FAQ by Christian Ivicevic
  url: https://www.riftboundfaq.com/cards/abandoned-hall#movement-eligibility
  date: 2026-04-19
  authority: community
restates: [0e680e7aacbb2832, 38545a3a3c25919b, 84152763496fe084]
rules: {edition: "1.4", cites: [419.4.a, 419.4.a.1, 383.2.c, 337.1]}
tags: [when you play a spell, countered, replay]
board:
  battlefields: {left: Abandoned Hall}
  A:
    hand: [Ride the Wind, Arcane Shift]
    base: [{might: 2, as: runner}]
    left: [{might: 3, as: guard}]
  B:
    hand: [Wind Wall]
    right: [{might: 5, as: foe}]
sequence:
  - text: Nothing triggers while the spell is on the chain.
    do: A plays Ride the Wind on runner to left
    expect:
      game: {chain: [Ride the Wind]}
  - text: The unit arrives, and is then chosen.
    choices: [A chooses runner for Abandoned Hall]
    do: settle
    expect:
      runner: {at: left, might: 3}
nuances:
  - text: A unit that the spell takes away from the Hall misses out.
    sequence:
      - do: [A plays Ride the Wind on guard to base, settle]
        expect:
          guard: {at: base, might: 3}
  - text: A countered spell does not trigger the Hall for its player.
    sequence:
      - do:
          - A plays Ride the Wind on runner to left
          - A passes
          - B plays Wind Wall on Ride the Wind
          - settle
        expect:
          guard: {might: 3}
          events: {might_changed: 0}
  - text: A unit that Arcane Shift replays there is back in time to be chosen.
    sequence:
      - choices: [A chooses left for guard, A chooses guard for Abandoned Hall]
        do: [A plays Arcane Shift on guard and foe, settle]
        expect:
          guard: {at: left, might: 4}
  - text: So is one that Thrill of the Hunt replays there.
    board:
      battlefields: {left: Abandoned Hall as hall}
      A:
        hand: [Thrill of the Hunt as thrill]
        base: [Vanguard Sergeant as sergeant]
    sequence:
      - choices: [A chooses left, A accepts for hall]
        do: [A plays thrill on sergeant, settle]
        expect:
          sergeant: {at: left, might: 5}
