id: decree-of-strength-takes-two-domain-cards
game: riftbound
question: Can Decree of Strength take a card that is Mind and another domain?
answer: Yes. A card with two domains belongs to both. It is recycled, and not discarded.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/12029
  authority: community
rules: {edition: "1.5", cites: [417.1]}
board:
  A:
    hand: [Decree of Strength as decree]
  B:
    hand: [Mirror Image as image, Cleave]
sequence:
  - do: [A plays decree, settle]
    expect:
      image: {at: deck}
      Cleave: {at: hand}
      events: {card_discarded: 0}
