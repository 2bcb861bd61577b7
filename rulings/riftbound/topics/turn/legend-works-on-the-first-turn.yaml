id: legend-works-on-the-first-turn
game: riftbound
question: Can I use my legend on my first turn?
asked_as:
  - does my legend start ready
  - legend ability on turn one
answer: Yes, if you can pay for its ability. It starts the game ready.
source:
  name: Riftbound Core Rules, rule 173
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [173, 118]}
board:
  start: mulligan
  A:
    legend: Herald of the Arcane as herald
sequence:
  - do: [A keeps, B keeps, A activates herald, settle]
    expect:
      herald: {exhausted: true}
      A: {turns: 1, units: 1}
