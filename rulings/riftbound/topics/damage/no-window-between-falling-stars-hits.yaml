id: no-window-between-falling-stars-hits
game: riftbound
question: Can I react between the two hits of Falling Star?
asked_as:
  - can I respond in the middle of a spell resolving
  - is there a window between two parts of a spell
  - do units die between the instructions of a spell
  - can I react in the middle of a spell resolving
  - can I respond between the two executions of a repeated spell
answer: No. It is one spell, and nothing can be played until all of it has resolved.
source: {name: RiftJudge FAQ, authority: community}
rules: {edition: "1.5", cites: [158.3, 340.1, 321]}
board:
  A:
    hand: [Falling Star]
  B:
    hand: [Discipline]
    base: [{might: 6, as: foe}]
sequence:
  - do: [A plays Falling Star on foe and foe, A passes, B passes]
    expect:
      foe: {at: trash}
      game: {chain: 0}
nuances:
  - text: They are still separate hits, so Counter Strike prevents only the first.
    board:
      A:
        hand: [Falling Star]
      B:
        hand: [Counter Strike]
        base: [{might: 6, as: foe}]
    sequence:
      - do: [A plays Falling Star on foe and foe, A passes, B plays Counter Strike on foe, settle]
        expect:
          foe: {damage: 3}
