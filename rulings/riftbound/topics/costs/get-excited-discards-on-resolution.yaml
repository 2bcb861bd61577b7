id: get-excited-discards-on-resolution
game: riftbound
question: My Get Excited! is countered. Do I still discard?
asked_as:
  - is the discard a cost or part of the effect
answer: >-
  No. The discard is an instruction and no cost. You name the target as you play the spell, and pick
  the card only as it resolves.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/8804
  authority: community
rules: {edition: "1.5", cites: [355.5, 426.1.a, 355.18]}
tags: [common mistake]
board:
  A:
    hand: [Get Excited as spell, Vanguard Sergeant as sergeant]
  B:
    hand: [Wind Wall]
    left: [{might: 4, as: guard}]
sequence:
  - do: A plays spell on guard
    expect:
      sergeant: {at: hand}
  - do: [A passes, B plays Wind Wall on spell, settle]
    expect:
      sergeant: {at: hand}
      guard: {damage: 0}
nuances:
  - text: Unanswered, it discards the 4-cost unit and deals 4.
    sequence:
      - do: [A plays spell on guard, settle]
        expect:
          sergeant: {at: trash}
          guard: {at: trash}
