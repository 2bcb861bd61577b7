id: charm-can-hand-over-a-point
game: riftbound
question: I Charm an enemy unit to an empty battlefield. Does my opponent score it, on my turn?
asked_as:
  - can my opponent conquer because I moved their unit
  - does my opponent get a point if I move their unit to an open battlefield
answer: >-
  Yes. Their unit contests the battlefield, and if only their units are there when the showdown
  ends, they conquer.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/5870
  authority: community
rules: {edition: "1.5", cites: [471.1, 190.3.a.1, 451]}
tags: [common mistake]
board:
  A:
    hand: [Charm]
  B:
    base: [{might: 3, as: enemy}]
sequence:
  - do: [A plays Charm on enemy to left, settle]
    expect:
      left: {controller: B}
      B: {points: 1}
