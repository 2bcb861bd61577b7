id: no-hiding-on-their-turn
game: riftbound
question: Can I hide a card on my opponent's turn, or in response to something?
asked_as:
  - what speed is hiding
  - can I hide a card as a reaction
  - can I hide right after conquering
  - can I hide a card during a showdown
  - when can I hide a card
answer: >-
  No. You hide on your own turn, with no chain and no showdown. Straight after a conquer is fine.
source:
  name: Riftbound Core Rules, rule 811.1.b
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [811.1.b, 422.1, 347]}
board:
  A:
    hand: [Dredge Up, Block as mine]
    base: [{might: 2, as: scout}]
  B:
    hand: [Block as theirs]
    right: [{might: 2}]
sequence:
  - do: [A moves scout to left, settle, A plays Dredge Up]
  - refused: A hides mine at left
    because: timing
    do: A passes
  - refused: B hides theirs at right
    because: timing
    do: [B passes, A hides mine at left]
    expect:
      mine: {facedown: true}
nuances:
  - text: Focus in a showdown lets you play a card, but not hide one.
    board:
      A:
        hand: [Block]
        base: [{might: 2, as: scout}]
        right: [{might: 2}]
    sequence:
      - do: A moves scout to left
      - refused: A hides Block at right
        because: timing
