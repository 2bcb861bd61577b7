id: cannot-hide-from-the-board
game: riftbound
question: Can I hide an Edge of Night that is already on the board?
asked_as:
  - can I hide a card that is already in play
  - can I hide my champion from the champion zone
  - can I turn a card face down again
  - can I hide a card from my trash or deck
  - where can a card be hidden from
answer: No. You hide a card from your hand or your Champion Zone.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/11318/can-i-hide-edge-of-night-while-its-on-the-board
  authority: community
restates: 2eeb6201195d2b5c
rules: {edition: "1.4", cites: [811.1.b]}
tags: [hide, face up, Equipment]
board:
  A:
    hand: [Edge of Night as held]
    base: [Edge of Night as played]
    left: [{might: 2}]
sequence:
  - refused: A hides played at left
    because: place
    do: A hides held at left
    expect:
      held: {facedown: true}
nuances:
  - text: The copy that you hid from your hand attaches itself when you play it.
    board:
      A:
        left: [{might: 2, as: wearer}, {card: Edge of Night, as: edge, facedown: true}]
    sequence:
      - do: [A plays edge, settle]
        expect:
          edge: {attached_to: wearer}
