id: counter-any-spell-on-the-chain
game: riftbound
question: Can I shield my spell from a counter by putting a Reaction on top of it?
asked_as:
  - can I counter a spell that is not on top of the chain
  - does a counter have to target the last spell
  - can I counter the first spell after another one was added to the chain
  - can I counter my own spell
answer: No. A counter can target any spell on the chain.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/5367
  authority: community
rules: {edition: "1.5", cites: [355.9.a.2, 426.1.a]}
board:
  A:
    hand: [Hextech Ray as ray, Discipline]
    base: [{might: 1, as: own}]
  B:
    hand: [Wind Wall]
    left: [{might: 3, as: guard}]
sequence:
  - do:
      - A plays ray on guard
      - A plays Discipline on own
      - A passes
      - B plays Wind Wall on ray
      - settle
    expect:
      guard: {damage: 0}
      own: {might: 3}
