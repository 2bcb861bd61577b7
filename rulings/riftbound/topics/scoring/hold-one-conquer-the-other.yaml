id: hold-one-conquer-the-other
game: riftbound
question: I start my turn on 6 points and hold one battlefield. If I conquer the other, do I win?
asked_as:
  - does holding count toward scoring both battlefields
  - can I win with a hold and a conquer in one turn
  - do I have to conquer both battlefields for the final point
  - do I still need to control the first battlefield for the last point
  - I hold to reach 7 points and then conquer the second battlefield, do I win or draw a card
answer: >-
  Yes. The last point by conquering needs every battlefield scored this turn, and a hold counts,
  even if you have since left that battlefield.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/1440
  authority: community
rules: {edition: "1.5", cites: [473.1.b, 471.2]}
board:
  turn: B
  A:
    points: 6
    left: [{might: 2, as: holder}]
    base: [{might: 2, as: scout}]
sequence:
  - do: [B ends the turn, A moves holder to base]
    expect:
      A: {points: 7}
  - do: [A moves scout to right, settle]
    expect:
      game: {winner: A}
nuances:
  - text: >-
      From 7, conquering both in one turn wins too. The first gives a card, and the second the
      point.
    board:
      A:
        points: 7
        base: [{might: 2, as: first}, {might: 2, as: second}]
    sequence:
      - do: [A moves first to left, settle]
        expect:
          A: {points: 7, hand: 1}
      - do: [A moves second to right, settle]
        expect:
          game: {winner: A}
