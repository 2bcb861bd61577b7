id: treasure-trove-triggers-however-it-leaves
game: riftbound
question: Does Treasure Trove trigger if it is returned to my hand or banished?
answer: Yes. It triggers just before it leaves the board, wherever it goes.
source:
  name: Riftbound Core Rules, example to rule 383.2.c.3
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [383.2.c]}
tags: [leaves the board, bounce]
board:
  A:
    hand: [Burn Away]
    base: [Treasure Trove as trove, Pack of Wonders as pack]
sequence:
  - do: [A activates pack on trove, settle]
    expect:
      trove: {at: hand}
      events: {card_drawn: 1, rune_channeled: 1}
nuances:
  - text: Banishing it works too.
    sequence:
      - do: [A plays Burn Away on trove, settle]
        expect:
          trove: {at: banishment}
          events: {card_drawn: 1}
