id: no-spell-without-a-target
game: riftbound
question: Can I play a spell that has no legal target, just for the rest of its text?
asked_as:
  - can I cast a spell with no target just to draw
  - do I need a target to play a spell
  - can I play a spell for legion with nothing to target
  - can I cast it with no friendly unit
  - can I play a spell or a counter without a valid target
  - can I play it when I control no unit
answer: >-
  No. Every target needs a legal choice as you play it, unless the text says "up to" or "any
  number".
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/10139
  authority: community
rules: {edition: "1.5", cites: [355.8, 355.13]}
tags: [common mistake]
board:
  A:
    hand: [Void Seeker, Arcane Shift, Singularity]
  B:
    base: [{might: 3, as: foe}]
sequence:
  - refused: [A plays Void Seeker, A plays Arcane Shift]
    because: target
    do: [A plays Singularity on nothing, resolve]
    expect:
      Singularity: {at: trash}
