id: teammates-do-not-share-runes
game: riftbound
question: In 2v2, can my teammate's runes pay for my card?
asked_as:
  - can I use my partner's runes
  - is energy shared in 2v2
answer: No. Control is not shared, and each player pays from their own rune pool.
source:
  name: Riftbound Core Rules, rule 166.2
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [166.2, 357.1, 491]}
board:
  mode: 2v2
  A:
    runes: [fury]
    hand: [Vanguard Sergeant as sergeant]
  C:
    runes: [{card: order, count: 6}]
sequence:
  - refused: A plays sergeant
    because: cost
nuances:
  - text: Paying with your own leaves your teammate's ready.
    board:
      mode: 2v2
      A:
        runes: [{card: fury, count: 4}]
        hand: [Vanguard Sergeant as sergeant]
      C:
        runes: [{card: order, count: 6}]
    sequence:
      - do: A plays sergeant
        expect:
          A: {ready_runes: 0}
          C: {ready_runes: 6}
