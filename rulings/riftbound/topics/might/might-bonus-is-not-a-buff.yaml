id: might-bonus-is-not-a-buff
game: riftbound
question: Is a unit with +1 Might from Trifarian War Camp or a spell "buffed"?
asked_as:
  - does plus might count as a buff
  - can I spend a temporary might bonus as a buff
  - is equipment a buff
  - what counts as a buff
  - does a pump spell count as a buff
  - can I spend a might bonus as a buff
answer: >-
  No. Only a buff counter, from an effect that says "buff", makes a unit buffed or can be spent.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/6486
  authority: community
rules: {edition: "1.5", cites: [427.1, 702.2.b]}
tags: [common mistake]
board:
  battlefields: {left: Trifarian War Camp}
  A:
    hand: [Discipline, Call to Glory]
    left: [{might: 2, as: own}]
sequence:
  - do: [A plays Discipline on own, resolve]
    expect:
      own: {might: 5, buffs: 0}
  - refused: A plays Call to Glory on own with buff
    because: cost
