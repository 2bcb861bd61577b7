id: units-can-be-played-to-your-battlefield
game: riftbound
question: Can I play a unit straight to a battlefield?
asked_as:
  - where can I play units
  - do units have to be played to base
  - can I play a unit to an empty battlefield
  - can I play a unit to an enemy battlefield
  - do units enter exhausted
  - can I play a unit directly to a battlefield that I just conquered
answer: >-
  Yes, to one that you control. An open or enemy battlefield needs a card that says so. The unit
  enters exhausted either way.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/7438
  authority: community
rules: {edition: "1.5", cites: [355.2, 355.2.b, 143.4]}
board:
  A:
    hand: [Blitzcrank Impassive as blitzcrank, Sneaky Deckhand as deckhand]
    left: [{might: 2}]
sequence:
  - refused: A plays blitzcrank to right
    because: place
    do: A plays blitzcrank to left
    expect:
      blitzcrank: {at: left, exhausted: true}
  - do: [A plays deckhand to right, settle]
    expect:
      right: {controller: A}
