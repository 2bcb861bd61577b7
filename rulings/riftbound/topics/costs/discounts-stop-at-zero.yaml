id: discounts-stop-at-zero
game: riftbound
question: Can a discount on Energy pay for a card's Power, or give me change?
asked_as:
  - does a cost reduction reduce the power cost
  - can a cost go below zero
answer: No. Each part of the cost is reduced by itself, and never below 0.
source:
  name: Riftbound Core Rules, rule 356.6
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [356.4, 356.6, 357.1]}
board:
  A:
    runes: [{card: fury, exhausted: true}]
    hand: [Sky Splitter as splitter]
    base: [Mountain Drake]
  B:
    left: [{might: 5, as: foe}]
sequence:
  - do: A plays splitter on foe
    expect:
      A: {runes: 0, energy: 0}
