id: lethal-damage-kills-between-items
game: riftbound
question: >-
  I answer Discipline with a Reaction that deals lethal damage to its target. Does the unit live to
  get its +2?
asked_as:
  - does a unit with lethal damage die before the next spell on the chain resolves
  - is there a cleanup between chain items
answer: >-
  No. A cleanup follows each item, so it dies before Discipline resolves. Its controller still
  draws.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/1133
  authority: community
rules: {edition: "1.5", cites: [319.5, 323.4]}
board:
  A:
    hand: [Discipline]
    left: [{might: 1, as: small}]
  B:
    hand: [Flurry of Blades as flurry]
sequence:
  - do: [A plays Discipline on small, A passes, B plays flurry, resolve]
    expect:
      small: {at: trash}
      game: {chain: [Discipline]}
  - do: resolve
    expect:
      A: {hand: 1}
