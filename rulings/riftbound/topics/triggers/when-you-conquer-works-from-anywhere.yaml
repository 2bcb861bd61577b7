id: when-you-conquer-works-from-anywhere
game: riftbound
question: Must a card be at the battlefield for its conquer or hold ability to trigger?
asked_as:
  - what is the difference between when I conquer and when you conquer
  - does a unit in base get its conquer trigger
  - do all my units there trigger on conquer
answer: >-
  For "when I conquer", yes. "When you conquer" needs only that you do, wherever on the board its
  source is.
source:
  name: Riftbound Core Rules, rule 383.4.c.2
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [383.4.c, 471.1]}
board:
  A:
    legend: Might of Demacia - Starter
    base:
      - Plundering Poro as home
      - Plundering Poro as away
      - {might: 1, as: one}
      - {might: 1, as: two}
      - {might: 1, as: three}
sequence:
  - do: [A moves away and one and two and three to left, settle]
    expect:
      A: {gear: 1, hand: 2}
