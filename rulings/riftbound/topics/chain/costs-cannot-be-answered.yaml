id: costs-cannot-be-answered
game: riftbound
question: >-
  My opponent kills their unit to pay for Sacrifice. Can I stop that by removing the unit in
  response?
asked_as:
  - can I respond to a cost being paid
  - can I bounce a unit before it is sacrificed
  - can I react before the additional cost
  - can my opponent kill the unit in response before I sacrifice it for the additional cost
  - is there a window between paying the cost and the card going on the chain
answer: >-
  No. Costs are paid while the card is being played, so the unit is dead before you get priority.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/10993
  authority: community
rules: {edition: "1.5", cites: [357.2, 337.4]}
tags: [common mistake]
board:
  A:
    hand: [Sacrifice]
    left: [{might: 5, as: victim}]
  B:
    hand: [Star-Crossed]
    base: [{might: 1, as: pawn}]
sequence:
  - do: A plays Sacrifice with victim
    expect:
      victim: {at: trash}
      game: {priority: A}
  - do: A passes
  - refused: B plays Star-Crossed on pawn and victim
    because: target
    do: B passes
    expect:
      A: {hand: 2}
