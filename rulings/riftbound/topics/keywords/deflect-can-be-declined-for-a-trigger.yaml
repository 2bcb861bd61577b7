id: deflect-can-be-declined-for-a-trigger
game: riftbound
question: The only target for my Harnessed Dragon's play effect has Deflect. Must I pay?
asked_as:
  - do I have to pay deflect for a mandatory trigger
  - what if I cannot pay deflect for a trigger
  - what happens if I cannot pay deflect for a mandatory trigger
answer: >-
  No. You may decline to pay a trigger's cost, and the trigger then leaves the chain without doing
  anything.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/3945
  authority: community
rules: {edition: "1.5", cites: [809, 405.2]}
tags: [common mistake]
board:
  A:
    runes: [{card: order, count: 10}]
    hand: [Harnessed Dragon as dragon]
  B:
    base: [Pouty Poro as poro]
sequence:
  - choices: [A declines for dragon]
    do: [A plays dragon, settle]
    expect:
      poro: {at: base}
      A: {runes: 8}
nuances:
  - text: Paid, it kills the unit.
    sequence:
      - choices: [A accepts for dragon]
        do: [A plays dragon, settle]
        expect:
          poro: {at: trash}
          A: {runes: 7}
