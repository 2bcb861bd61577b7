id: repeat-is-paid-up-front
game: riftbound
question: >-
  Can I wait to see whether my spell is countered before I pay for Repeat, and can I pay it several
  times?
asked_as:
  - when do I pay the repeat cost
  - can I repeat a spell as many times as I want
  - can I repeat after the spell resolves
  - do I choose to repeat when I play the spell or on resolution
  - can I repeat a spell more than once
answer: No to both. Repeat is paid as you play the spell, and each Repeat on it can be paid once.
source:
  name: Riftbound Core Rules, rule 820.1.c
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [820, 820.1.c.3, 355.1.a]}
tags: [common mistake]
board:
  A:
    runes: [{card: calm, count: 6}]
    hand: [Feral Strength as strength]
    base: [{might: 1, as: own}]
sequence:
  - refused: A plays strength on own then own then own with repeat and second repeat
    because: choice
    do: A plays strength on own then own with repeat
    expect:
      A: {ready_runes: 2}
  - do: resolve
    expect:
      own: {might: 5}
