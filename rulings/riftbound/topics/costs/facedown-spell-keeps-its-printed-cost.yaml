id: facedown-spell-keeps-its-printed-cost
game: riftbound
question: A spell played from facedown costs nothing. Can Defy counter it whatever it is?
asked_as:
  - does a hidden card count as costing 0
  - can I counter an expensive spell that was played for free
  - does a discounted spell fit under a cost limit
  - what is the cost of a spell played from hidden
  - does a counter look at the printed cost or at what was paid
  - can Defy counter a spell whose cost was reduced or played for a flow cost
answer: No. Defy reads the printed cost, whatever was paid.
source:
  name: Riftbound Core Rules, rule 206
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [206, 811.6]}
tags: [common mistake]
board:
  turn: B
  A:
    left: [{might: 2}, {card: Hostile Takeover, as: takeover, facedown: true}]
  B:
    hand: [Defy]
    base: [{might: 3, as: raider}]
sequence:
  - do: [B moves raider to left, B passes, A plays takeover on raider, A passes]
  - refused: B plays Defy on takeover
    because: target
nuances:
  - text: A facedown spell with a low enough printed cost can be countered.
    board:
      A:
        left: [{might: 2}, {card: Consult the Past, as: consult, facedown: true}]
      B:
        hand: [Defy]
    sequence:
      - do: [A plays consult, A passes, B plays Defy on consult, settle]
        expect:
          A: {hand: 0}
