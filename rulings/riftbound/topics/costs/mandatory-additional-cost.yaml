id: mandatory-additional-cost
game: riftbound
question: Can I play Cruel Patron when I have no unit to kill?
asked_as:
  - can I play a card without paying its additional cost
  - can I play it with no unit to kill
  - can I play the card if I cannot pay its additional cost
answer: No. An additional cost without "may" has to be paid, or the card cannot be played.
source:
  name: Riftbound Core Rules, example to rule 356.2.a.1
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
rules: {edition: "1.4", cites: [356.2.a.1, 356.7]}
tags: [additional cost, kill a friendly unit, sacrifice]
board:
  A:
    hand: [Cruel Patron as patron, Stalwart Poro as poro]
sequence:
  - text: With no unit on the board, A cannot pay.
    refused: A plays patron
    because: cost
  - text: Once A has a unit, playing the Patron kills it.
    do: [A plays poro, A plays patron]
    expect:
      poro: {at: trash}
      patron: {at: base}
