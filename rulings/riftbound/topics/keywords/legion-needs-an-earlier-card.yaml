id: legion-needs-an-earlier-card
game: riftbound
question: >-
  I play a unit with a Legion play effect as my first card. Does the effect happen when I play a
  second?
asked_as:
  - does legion count the card itself
  - does legion work retroactively
  - does my champion or a gear count for legion
  - does legion count cards from my opponent
  - does playing my champion or a spell count for legion
  - what turns on legion
  - does a card count itself for legion
answer: >-
  No. The effect triggers only as the unit is played, and Legion was off then. Any other card of
  yours earlier in the turn turns it on.
source:
  name: Riftbound Core Rules, rule 812.1.c
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [812, 383.4.a]}
tags: [common mistake]
board:
  A:
    hand: [Trifarian Gloryseeker as first, Trifarian Gloryseeker as second]
sequence:
  - do: [A plays first, settle, A plays second, settle]
    expect:
      first: {buffs: 0}
      second: {buffs: 1}
