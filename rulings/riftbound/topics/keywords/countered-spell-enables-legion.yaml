id: countered-spell-enables-legion
game: riftbound
question: My first spell of the turn is countered by Defy. Is Legion on for my Noxus Hopeful?
asked_as:
  - does a countered spell turn on legion
  - is legion active if my first card was countered
  - does a countered spell count as a card played for legion
answer: >-
  Yes. Legion asks only whether you finalized another card this turn, and the countered spell was
  finalized.
source:
  name: Riftbound Core Rules, example to rule 419.4.b
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
rules: {edition: "1.4", cites: [419.4.b, 727.1]}
tags: [legion, counter, finalized, played, changed]
board:
  A:
    runes: [fury, fury, fury]
    hand: [Cleave, Noxus Hopeful as hopeful]
    base: [{might: 2, as: scout}]
  B:
    hand: [Defy]
sequence:
  - text: Three runes cannot pay the Hopeful's full cost. A plays Cleave, which is countered.
    refused: A plays hopeful
    because: cost
    do: [A plays Cleave on scout, A passes, B plays Defy on Cleave, settle]
    expect:
      A: {ready_runes: 2}
      events: {item_countered: 1}
  - text: The Hopeful now costs 2.
    do: A plays hopeful
    expect:
      hopeful: {at: base}
