id: legion-counts-only-your-cards
game: riftbound
question: Does a card that my opponent played this turn turn on my Legion?
asked_as:
  - do enemy cards count for legion
answer: No. You must have played the other card yourself.
source:
  name: Riftbound Core Rules, rule 812
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [812]}
board:
  A:
    hand: [Trifarian Gloryseeker as first, Trifarian Gloryseeker as second]
    base: [{might: 2, as: scout}]
  B:
    hand: [Consult the Past]
sequence:
  - do: [A moves scout to left, A passes, B plays Consult the Past, settle, A plays first, settle]
    expect:
      B: {hand: 2}
      first: {buffs: 0}
  - do: [A plays second, settle]
    expect:
      second: {buffs: 1}
