id: stacked-deck-on-an-empty-deck
game: riftbound
question: Do I burn out if I play Stacked Deck with fewer than three cards in my deck, or none?
asked_as:
  - does putting a card into my hand count as drawing
answer: >-
  No. You look at what there is. Putting one into your hand is not a draw, so an empty deck just
  gives you nothing.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/2237
  authority: community
rules: {edition: "1.5", cites: [432.1.c, 055]}
board:
  A:
    hand: [Stacked Deck as stacked]
    deck: []
    trash: [{card: blank, count: 3}]
sequence:
  - do: [A plays stacked, settle]
    expect:
      A: {hand: 0, trash: 4}
      B: {points: 0}
nuances:
  - text: With one card left, you get that card.
    board:
      A:
        hand: [Stacked Deck as stacked]
        deck: [Cleave]
        trash: [{card: blank, count: 3}]
    sequence:
      - do: [A plays stacked, settle]
        expect:
          Cleave: {at: hand}
          B: {points: 0}
