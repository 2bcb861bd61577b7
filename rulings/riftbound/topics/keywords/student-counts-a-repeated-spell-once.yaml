id: student-counts-a-repeated-spell-once
game: riftbound
question: Does Ravenbloom Student get +2 Might from a spell that I repeat?
asked_as:
  - does a repeated spell count as two spells for a spell trigger
answer: No, only +1. Repeat runs the instructions twice, but you have played one spell.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/743
  authority: community
rules: {edition: "1.5", cites: [820.3.a]}
board:
  A:
    hand: [Feral Strength as feral]
    base: [Ravenbloom Student as student, {might: 1, as: ally}]
sequence:
  - do: [A plays feral with repeat on ally then ally, settle]
    expect:
      ally: {might: 5}
      student: {might: 3}
