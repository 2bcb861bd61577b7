id: facedown-spell-needs-a-target-there
game: riftbound
question: >-
  Can I play a facedown spell that has no legal target at its battlefield, just to clear the space?
asked_as:
  - can I flip a hidden card with no target
  - can I discard my own hidden card
  - can I flip a hidden spell with no target
answer: No. It stays facedown until it has one.
source:
  name: Riftbound Core Rules, rule 811.1.d
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [811.1.d, 811.1.d.2, 355.8]}
board:
  A:
    left: [{might: 3, as: own}, {card: Facebreaker, facedown: true}]
    base: [{might: 1, as: scout}]
  B:
    right: [{might: 3, as: foe}]
sequence:
  - do: A moves scout to right
  - refused: A plays Facebreaker on scout and foe
    because: target
