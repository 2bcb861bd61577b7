id: hiding-cannot-be-answered
game: riftbound
question: Can my opponent respond when I hide a card, or when I play it later?
asked_as:
  - can I react to a card being hidden
  - does hiding start a chain
  - can a hidden spell be countered
  - can I respond to a flipped card
  - does hiding a card start a chain
  - can a spell played from hidden be countered
answer: >-
  Not to the hiding, which starts no chain. A spell played from facedown goes on the chain as usual,
  and can be answered or countered.
source:
  name: Riftbound Core Rules, rule 811.1.c.2
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [811.1.b, 811.1.c.2, 811.1.c.1, 811.6]}
board:
  A:
    hand: [Block]
    left: [{might: 2}]
    right: [{might: 2}, {card: Consult the Past, as: consult, facedown: true}]
  B:
    hand: [Wind Wall]
sequence:
  - do: A hides Block at left
    expect:
      game: {chain: 0, priority: A}
  - do: [A plays consult, A passes, B plays Wind Wall on consult, settle]
    expect:
      A: {hand: 0}
      consult: {at: trash}
