id: show-off-is-optional
game: riftbound
question: Must I use Show Off, and what can I show?
asked_as:
  - can I show off an enemy unit
  - can I show off a card in hand
  - do I lose the card that I show off
answer: >-
  No, it is optional. You reveal a matching card from your hand, where it stays, or pick a matching
  friendly object on the board.
source:
  name: Riftbound Core Rules, rule 832
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [832]}
board:
  A:
    hand: [Primordial Roar as roar, Vanguard Sergeant as sergeant]
  B:
    base: [{might: 9, as: giant}]
sequence:
  - refused: A plays roar on giant showing off giant
    because: choice
    do: [A plays roar on giant showing off sergeant, settle]
    expect:
      giant: {damage: 4}
      sergeant: {at: hand}
nuances:
  - text: With nothing shown off, you get none of what depends on it.
    sequence:
      - do: [A plays roar on giant, settle]
        expect:
          roar: {at: trash}
          giant: {damage: 0}
