id: defy-ignores-repeat-cost
game: riftbound
question: My opponent paid 8 Energy and 2 Power for Rocket Barrage with Repeat. Can I still Defy it?
asked_as:
  - does repeat raise a spell's cost for counterspells
  - does countering a repeated spell stop both
  - do additional costs count toward a spell's cost
  - can Defy counter a repeated spell
  - does repeat or an additional cost raise the cost that a counter checks
answer: >-
  Yes. Defy reads only the printed cost of 4 Energy and 1 Power, and it counters both executions.
source:
  name: Riftbound Core Rules, example to rule 206
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
rules: {edition: "1.4", cites: [206, 820.1.d.1]}
tags: [printed cost, repeat, counter, additional cost, common mistake]
board:
  A:
    hand: [Rocket Barrage as barrage]
  B:
    hand: [Defy]
    base: [{might: 9, as: giant}]
sequence:
  - text: A pays for Repeat, and B answers with Defy.
    do: [A plays barrage on giant then giant with repeat, A passes, B plays Defy on barrage]
    expect:
      game: {chain: [Defy, barrage]}
  - text: No damage is dealt at all.
    do: settle
    expect:
      giant: {damage: 0}
      events: {item_countered: 1}
nuances:
  - text: Left alone, the same Barrage deals its damage twice.
    sequence:
      - do: [A plays barrage on giant then giant with repeat, settle]
        expect:
          giant: {damage: 8}
