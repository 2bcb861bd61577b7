id: ignoring-cost-waives-power
game: riftbound
question: An effect lets me play a card ignoring its cost. Do I still pay the Power?
asked_as:
  - does ignoring its cost include the power cost
  - do I recycle runes for a card played for free
  - what does ignoring its cost mean
  - does playing a card for free include its power cost
answer: No. The printed Energy and Power costs both become zero.
source: {name: RiftJudge FAQ, authority: community}
restates: 19a6ac2b905cae66
rules: {edition: "1.4", cites: [356.1.b.1, 356.1.b.2, 356.1.b.3, 356.2.a.1, 356.3, 809, 419.3]}
tags: [ignoring cost, free, power, energy, additional cost, deflect]
board:
  A:
    runes: [mind, mind, mind]
    hand: [Portal Rescue]
    left: [Yasuo Remorseful as yasuo]
sequence:
  - text: Portal Rescue uses up all the Energy, and there is no Calm rune for Yasuo's Power.
    do: A plays Portal Rescue on yasuo
    expect:
      A: {runes: 2, ready_runes: 0, energy: 0, power: 0}
  - text: He is banished and played again for nothing.
    do: resolve
    expect:
      yasuo: {at: base}
      A: {runes: 2}
      events: {card_banished: 1, unit_entered: 1, cost_paid: 0}
nuances:
  - text: >-
      A card says so when only one part is waived. If it ignores the Energy cost you still owe the
      Power, and the other way round.
    board:
      A:
        runes: [{card: chaos, count: 6}, {card: calm, count: 2, exhausted: true}]
        hand: [The Harrowing]
        trash: [Yasuo Remorseful as yasuo]
    sequence:
      - do: A plays The Harrowing on yasuo
        expect:
          A: {runes: 6, ready_runes: 0}
      - text: The Harrowing ignores only Energy, so two Calm runes are recycled for Yasuo.
        do: resolve
        expect:
          yasuo: {at: base}
          A: {runes: 4}
          events: {rune_recycled: 2}
  - text: An optional cost such as Accelerate is still paid if you want it.
    board:
      A:
        runes: [mind, mind, mind, fury]
        hand: [Portal Rescue]
        base: [Legion Rearguard as rearguard]
    sequence:
      - do: A plays Portal Rescue on rearguard
        expect:
          A: {runes: 3, ready_runes: 1}
      - choices: [A accepts for rearguard]
        do: resolve
        expect:
          rearguard: {at: base, exhausted: false}
          A: {runes: 2, ready_runes: 0}
          events: {exhausted: 1, rune_recycled: 1}
  - text: Deflect is still owed too.
    board:
      A:
        base: [Pouty Poro as poro]
      B:
        runes: [{card: calm, exhausted: true}]
        left: [{might: 3}, {card: Hidden Blade, facedown: true}]
    sequence:
      - text: A facedown spell ignores its cost, but aiming it at the Poro takes 1 Power.
        do: [A moves poro to left, A passes, B plays Hidden Blade on poro]
        expect:
          B: {runes: 0}
          game: {chain: [Hidden Blade]}
  - text: So is any compulsory additional cost, and any increase.
    board:
      A:
        hand: [Portal Rescue]
        base: [Cruel Patron as patron, {might: 3, as: victim}]
    sequence:
      - text: Cruel Patron comes back only by killing a friendly unit.
        do: [A plays Portal Rescue on patron, resolve]
        expect:
          patron: {at: base}
          victim: {at: trash}
