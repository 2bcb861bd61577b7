id: defy-needs-both-limits
game: riftbound
question: >-
  Can Defy counter a spell that is within one of its limits but not the other, such as Time Warp or
  Falling Star?
asked_as:
  - can I Defy this spell
  - can Defy counter a spell that costs 2 power
  - which spells can Defy counter
answer: No. The spell must cost at most 4 Energy and at most 1 Power, as printed.
source:
  name: Riftbound Core Rules, rule 206
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [206, 355.9.b]}
tags: [counter, cost limit, common mistake]
board:
  A:
    hand: [Falling Star, Falling Comet, Void Seeker]
  B:
    hand: [Defy]
    left: [{might: 20, as: giant}]
sequence:
  - text: Falling Star has 2 Power.
    do: [A plays Falling Star on giant and giant, A passes]
  - refused: B plays Defy on Falling Star
    because: target
    do: settle
  - text: Falling Comet has 5 Energy.
    do: [A plays Falling Comet on giant, A passes]
  - refused: B plays Defy on Falling Comet
    because: target
    do: settle
  - do: [A plays Void Seeker on giant, A passes, B plays Defy on Void Seeker, settle]
    expect:
      giant: {damage: 12}
      A: {hand: 0}
