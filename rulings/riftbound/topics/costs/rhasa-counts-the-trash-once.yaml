id: rhasa-counts-the-trash-once
game: riftbound
question: Does Rhasa the Sunderer count himself when he is played from the trash?
asked_as:
  - does a card count itself for its own discount when played from the trash
answer: >-
  No. The discount is worked out once, when he is already on the chain and the trash no longer has
  him.
source:
  name: Riftbound Core Rules, example to rule 356.4.g
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [354, 356.4]}
tags: [discount, Last Rites]
board:
  A:
    runes: [{card: chaos, count: 9}]
    base: [{might: 2, as: scout}, {card: Last Rites, attached_to: scout}]
    trash: [Rhasa the Sunderer as rhasa, Cleave, Gust]
sequence:
  - choices: [A chooses rhasa, A chooses base]
    do: [A moves scout to left, settle]
    expect:
      rhasa: {at: base}
      A: {ready_runes: 1}
