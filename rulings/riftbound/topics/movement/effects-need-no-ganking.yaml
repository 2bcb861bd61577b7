id: effects-need-no-ganking
game: riftbound
question: >-
  Can Charm or Ride the Wind move a unit from one battlefield straight to the other, if it has no
  Ganking?
asked_as:
  - does a move spell need ganking
  - can a spell move a unit between battlefields
  - can I move an enemy unit from battlefield to battlefield
  - where can a move effect send a unit
  - does a move spell or ability need ganking to go from battlefield to battlefield
  - can an effect move exhausted units between battlefields
answer: >-
  Yes. Ganking matters only to the standard move. An effect can move a unit anywhere that its text
  allows.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/3936
  authority: community
rules: {edition: "1.5", cites: [451, 355.4.a, 144.4]}
tags: [common mistake]
board:
  A:
    hand: [Charm, Ride the Wind]
    left: [{might: 2, as: own}]
  B:
    right: [{might: 3, as: foe}]
sequence:
  - refused: A moves own to right
    because: place
    do: [A plays Ride the Wind on own to right, resolve]
    expect:
      own: {at: right}
nuances:
  - text: It is the same for an enemy unit.
    sequence:
      - do: [A plays Charm on foe to left, resolve]
        expect:
          foe: {at: left}
