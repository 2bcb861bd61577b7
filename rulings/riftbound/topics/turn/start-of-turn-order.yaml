id: start-of-turn-order
game: riftbound
question: >-
  In what order do Loose Cannon's trigger, my point for holding and Grove of the God-Willow's
  trigger happen?
asked_as:
  - what is the order at the start of the turn
  - do hold triggers come before the draw
  - do I ready before or after I score for holding
  - do I score before I channel and draw
answer: >-
  Start-of-phase triggers resolve first. Then you score, and hold triggers resolve. You channel and
  draw after all that.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/12001
  authority: community
rules: {edition: "1.5", cites: [315.2.a.1, 315.2.b.2, 315.3.b, 315.4.b]}
board:
  turn: B
  battlefields: {left: Grove of the God-Willow}
  A:
    legend: Loose Cannon as cannon
    left: [{might: 2}]
sequence:
  - do: B ends the turn
    expect:
      A: {points: 0, hand: 0}
      game: {chain: [cannon]}
  - do: resolve
    expect:
      A: {points: 1, hand: 1}
  - do: resolve
    expect:
      A: {hand: 3}
