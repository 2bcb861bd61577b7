id: optional-cost-gives-discount
game: riftbound
question: I have only 4 runes, and Brazen Buccaneer costs 6. Can I use his discard to afford him?
asked_as:
  - can I play a card that I can only afford after its discount
answer: >-
  Yes. You declare the optional cost first, so its discount is counted before you pay anything.
source:
  name: Riftbound Core Rules, example to rule 356.2.b.1
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
rules: {edition: "1.4", cites: [356.2.b.1]}
tags: [optional additional cost, discard, discount]
board:
  A:
    runes: [{card: fury, count: 4}]
    hand: [Brazen Buccaneer as buccaneer, Cleave]
sequence:
  - text: Without the discard he costs too much. With it he costs 4.
    refused: A plays buccaneer
    because: cost
    do: A plays buccaneer with Cleave
    expect:
      buccaneer: {at: base}
      Cleave: {at: trash}
      A: {ready_runes: 0}
nuances:
  - >-
    An optional additional cost says both "may" and "as an additional cost", or is Accelerate or
    Repeat. You decide on it with the card's other choices, and it joins the total before discounts.
