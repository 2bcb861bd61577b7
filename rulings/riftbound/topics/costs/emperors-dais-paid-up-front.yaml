id: emperors-dais-paid-up-front
game: riftbound
question: When do I pay and return my unit for Emperor's Dais?
answer: >-
  As the trigger is finalized, before anybody can react. Since the erratum the two are one cost, and
  the Sand Soldier comes on resolution.
source:
  name: Riftbound FAQ by Christian Ivicevic
  url: https://www.riftboundfaq.com/cards/emperors-dais#ability-finalization-cost
  date: 2026-06-17
  authority: community
restates: b3daf9e2166524c2
rules: {edition: "1.4", cites: [383.3.a, 383.3.b, 404.1, 429.3, 355.10.c.1]}
tags: [trigger cost, Sand Soldier, return to hand, changed]
board:
  battlefields: {left: Emperor's Dais}
  A:
    base: [{might: 2, as: scout}]
    runes: [calm]
sequence:
  - choices: [A accepts]
    do: [A moves scout to left, A passes, B passes]
    expect:
      scout: {at: hand}
      A: {ready_runes: 0, units: 0}
      game: {chain: 1}
  - do: resolve
    expect:
      Sand Soldier: {at: left}
nuances:
  - text: Without the Energy you cannot return the unit.
    board:
      battlefields: {left: Emperor's Dais}
      A:
        base: [{might: 2, as: scout}]
        runes: []
    sequence:
      - do: [A moves scout to left, settle]
        expect:
          scout: {at: left}
          A: {units: 1}
