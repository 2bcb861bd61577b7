id: final-point-draw-comes-first
game: riftbound
question: >-
  I conquer The Candlelit Sanctum on 7 points, and draw in place of the point. Can I use the Sanctum
  before that draw?
asked_as:
  - do conquer effects trigger when I draw instead of scoring
  - is the point scored before conquer triggers resolve
  - does it still count as a conquer at 7 points
answer: >-
  No. The draw is part of scoring, and happens at once. Conquer effects still trigger, and resolve
  afterwards.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/2825
  authority: community
rules: {edition: "1.5", cites: [473.1.b, 473.2, 383.4.c.2.c]}
board:
  battlefields: {left: The Candlelit Sanctum as sanctum}
  A:
    points: 7
    base: [{might: 2, as: scout}]
sequence:
  - do: [A moves scout to left, A passes, B passes]
    expect:
      A: {points: 7, hand: 1}
      game: {chain: [sanctum]}
nuances:
  - text: >-
      So at Zaun Warrens, with no other card in hand, you discard that card and then draw another.
    board:
      battlefields: {left: Zaun Warrens}
      A:
        points: 7
        base: [{might: 2, as: scout}]
        deck: [Cleave, Gust, blank]
    sequence:
      - do: [A moves scout to left, settle]
        expect:
          Cleave: {at: trash}
          Gust: {at: hand}
          A: {points: 7}
