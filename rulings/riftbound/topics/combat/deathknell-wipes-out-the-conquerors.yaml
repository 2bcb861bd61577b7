id: deathknell-wipes-out-the-conquerors
game: riftbound
question: >-
  The attackers kill all my defenders, but a Deathknell then kills all of them. Do they conquer?
asked_as:
  - do they still conquer if my deathknell kills their last unit
answer: >-
  No. The Deathknell resolves before the result is decided. With no units left, nobody wins and the
  battlefield is uncontrolled.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/10091
  authority: community
rules: {edition: "1.5", cites: [468.2, 468.5.b]}
board:
  A:
    base: [{might: 4, as: raider}]
  B:
    left: [Kog'Maw Caustic as kog]
sequence:
  - do: [A moves raider to left, settle]
    expect:
      raider: {at: trash}
      left: {controller: none}
      A: {points: 0}
