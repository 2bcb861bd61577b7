id: target-must-be-legal-when-chosen
game: riftbound
question: Can I aim Gust at a 4-Might unit, and shrink it before Gust resolves?
asked_as:
  - can I target something that will become legal later
  - when is a target's legality checked
  - can I play a spell on a unit that is too big and make it legal with a reaction on the same chain
answer: No. A target must be legal both when it is chosen and on resolution, so shrink it first.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/1202
  authority: community
rules: {edition: "1.5", cites: [355.8, 355.9.b]}
board:
  A:
    hand: [Gust, Stupefy]
  B:
    left: [{might: 4, as: foe}]
sequence:
  - refused: A plays Gust on foe
    because: target
    do: [A plays Stupefy on foe, resolve, A plays Gust on foe, resolve]
    expect:
      foe: {at: hand}
