id: deckhand-conquers-an-open-battlefield
game: riftbound
question: I play Sneaky Deckhand to an open battlefield. Do I score at once?
answer: >-
  No. It contests the battlefield, and a showdown opens. You conquer if only your units are there
  when that ends.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/1585
  authority: community
rules: {edition: "1.5", cites: [190.3.a.1, 348.2.a]}
board:
  A:
    hand: [Sneaky Deckhand as deckhand]
  B:
    hand: [Gust]
sequence:
  - do: A plays deckhand to left
    expect:
      A: {points: 0}
  - do: settle
    expect:
      A: {points: 1}
nuances:
  - text: Your opponent can remove it first.
    sequence:
      - do: [A plays deckhand to left, A passes, B plays Gust on deckhand, settle]
        expect:
          A: {points: 0}
          left: {controller: none}
