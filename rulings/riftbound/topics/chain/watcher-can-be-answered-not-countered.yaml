id: watcher-can-be-answered-not-countered
game: riftbound
question: Can Not So Fast counter Thousand-Tailed Watcher's play effect?
asked_as:
  - can I react to a play effect that shrinks all my units
answer: >-
  No. It reaches all enemy units without choosing any. You can still respond to it in other ways.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/10506
  authority: community
rules: {edition: "1.5", cites: [355.5.a, 355.8, 383.3]}
board:
  A:
    hand: [Thousand-Tailed Watcher as watcher]
  B:
    hand: [Not So Fast as fast, Discipline]
    base: [{might: 4, as: own}]
sequence:
  - do: [A plays watcher, A passes]
  - refused: B plays fast on watcher
    because: target
    do: [B plays Discipline on own, settle]
    expect:
      own: {might: 3}
nuances:
  - text: It does counter a play effect that picks a unit, and the unit with that effect stays.
    board:
      A:
        hand: [Harnessed Dragon as dragon]
      B:
        hand: [Not So Fast as fast]
        base: [{might: 4, as: own}]
    sequence:
      - do: [A plays dragon, A passes, B plays fast on dragon, settle]
        expect:
          own: {at: base}
          dragon: {at: base}
