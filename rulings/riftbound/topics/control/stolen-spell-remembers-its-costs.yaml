id: stolen-spell-remembers-its-costs
game: riftbound
question: >-
  I take my opponent's Back Off with Mystic Reversal. It was played from their hand, so do I draw?
asked_as:
  - does a stolen spell still count the additional cost as paid
  - I gain control of a spell, does if you paid still work for me
  - who gets the bonus when a kicked spell changes controller
  - if I steal a spell with repeat paid do I get both executions
answer: >-
  Yes. "If you played this from your hand" and "if you paid" ask only whether it was done, not who
  did it.
source:
  name: Riftbound Core Rules, example to rule 135.2.b.7
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [135.2.b.7]}
tags: [gain control of a spell, additional cost, changed]
board:
  A:
    hand: [Back Off]
    base: [{might: 3, as: own}]
  B:
    hand: [Mystic Reversal as reversal]
    base: [{might: 3, as: foe}]
sequence:
  - choices: [B declines for reversal]
    do: [A plays Back Off on foe, A passes, B plays reversal on Back Off, settle]
    expect:
      B: {hand: 1}
      A: {hand: 0}
