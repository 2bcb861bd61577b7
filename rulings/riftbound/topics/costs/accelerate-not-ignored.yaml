id: accelerate-not-ignored
game: riftbound
question: An effect plays my unit ignoring its Energy cost. Is Accelerate free too?
asked_as:
  - do I have to pay accelerate on a unit played for free
  - can I accelerate a unit played from the trash or deck
  - are additional costs ignored when I ignore the cost
  - do I still pay accelerate when the unit is played ignoring its cost
  - can I accelerate a unit that is played for free
  - do I pay additional costs or repeat on a card played without paying its cost
answer: >-
  No. Only the printed Energy cost is ignored. Accelerate is an additional cost, and like any other
  it is paid in full.
source: {name: RiftJudge FAQ, authority: community}
restates: 1b068b23e8e9b8b3
rules: {edition: "1.4", cites: [356.1.b.2, 356.1.b.3, 805.2]}
tags: [accelerate, additional cost, ignoring cost, energy]
board:
  A:
    runes: [{card: chaos, count: 6}, fury]
    hand: [The Harrowing]
    trash: [Legion Rearguard as rearguard]
sequence:
  - text: The Harrowing is paid for, which leaves one ready Fury rune.
    do: A plays The Harrowing on rearguard
    expect:
      A: {runes: 5, ready_runes: 1}
  - text: The unit is free, but accelerating it takes 1 Energy and 1 Fury Power from that rune.
    choices: [A accepts for rearguard]
    do: resolve
    expect:
      rearguard: {at: base, exhausted: false}
      A: {runes: 4, ready_runes: 0, energy: 0, power: 0}
      events: {exhausted: 1, rune_recycled: 1}
nuances:
  - text: Without Accelerate the unit costs nothing and enters exhausted.
    sequence:
      - do: A plays The Harrowing on rearguard
      - choices: [A declines for rearguard]
        do: resolve
        expect:
          rearguard: {at: base, exhausted: true}
          A: {runes: 5, ready_runes: 1}
          events: {cost_paid: 0}
  - text: Even the Energy part of Accelerate is owed, so the Power alone is not enough.
    board:
      A:
        runes: [{card: chaos, count: 6}, {card: fury, exhausted: true}]
        hand: [The Harrowing]
        trash: [Legion Rearguard as rearguard]
    sequence:
      - do: A plays The Harrowing on rearguard
        expect:
          A: {ready_runes: 0}
      - refused: A accepts for rearguard
        because: choice
        do: resolve
        expect:
          rearguard: {at: base, exhausted: true}
