id: deflect-adds-up
game: riftbound
question: My unit has Deflect from two sources. Does my opponent pay for both?
asked_as:
  - does deflect stack
  - two instances of deflect
  - do multiple instances of deflect stack
  - does giving deflect to a unit that has it make deflect 2
answer: Yes, the values add up, unless the source says otherwise as Spirit's Refuge does.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/7063
  authority: community
rules: {edition: "1.5", cites: [809.2, 809]}
board:
  A:
    runes: [{card: calm, count: 3}]
    hand: [Stupefy]
  B:
    left: [Allay Eager Admirer, Pouty Poro as poro]
sequence:
  - do: A plays Stupefy on poro
    expect:
      A: {runes: 1}
