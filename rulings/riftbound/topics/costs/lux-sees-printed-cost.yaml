id: lux-sees-printed-cost
game: riftbound
question: >-
  Sky Splitter cost me only 3 Energy after its discount. Does Lux, Illuminated still trigger?
asked_as:
  - does a discount change what a card costs for other effects
  - printed cost or the cost I paid
  - does a reduced spell still count as costing 5 or more
  - does a discount change the cost of a card for other effects
  - does an effect with a cost limit use the printed cost or the reduced cost
answer: Yes. An effect that asks what a card costs reads the printed cost, whatever you paid.
source:
  name: Riftbound Core Rules, example to rule 206
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
rules: {edition: "1.4", cites: [206]}
tags: [printed cost, discount, cost reduction]
board:
  A:
    runes: [fury, fury, fury]
    hand: [Sky Splitter]
    base: [Lux Illuminated as lux]
  B:
    left: [{might: 6, as: giant}]
sequence:
  - text: Lux's 5 Might brings the spell down from 8 Energy to 3.
    do: A plays Sky Splitter on giant
    expect:
      A: {ready_runes: 0}
  - text: It is still an 8-cost spell, so Lux gets +3 Might.
    do: settle
    expect:
      lux: {might: 8}
nuances:
  - text: For the same reason, Defy cannot counter a discounted Sky Splitter.
    board:
      A:
        hand: [Sky Splitter]
        base: [{might: 7}]
      B:
        hand: [Defy]
        left: [{might: 6, as: giant}]
    sequence:
      - do: [A plays Sky Splitter on giant, A passes]
      - refused: B plays Defy on Sky Splitter
        because: target
