id: hidden-card-from-hand-is-ordinary
game: riftbound
question: Can I play a card with Hidden straight from my hand, and can I respond with it then?
asked_as:
  - do I have to hide a hidden card first
  - is a hidden card reaction speed from hand
  - can a hidden card played from hand target anywhere
  - do I pay full cost for a hidden card from hand
  - does a hidden card have reaction when played from hand
  - do I have to hide a card with hidden before playing it
answer: >-
  You can play it, for its full cost and on any legal target, but only at its printed timing. Hidden
  gives it Reaction only from facedown.
source:
  name: Riftbound Core Rules, rule 811.3
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [811.3, 811.6, 309.1.a]}
board:
  A:
    runes: [order, order]
    hand: [Hidden Blade as blade, Dredge Up]
  B:
    left: [{might: 5, as: foe}]
sequence:
  - do: [A plays blade on foe, resolve]
    expect:
      foe: {at: trash}
      A: {runes: 1, ready_runes: 0}
nuances:
  - text: It cannot be played onto a chain from your hand.
    board:
      A:
        hand: [Hidden Blade as blade, Dredge Up]
      B:
        left: [{might: 5, as: foe}]
    sequence:
      - do: A plays Dredge Up
      - refused: A plays blade on foe
        because: timing
