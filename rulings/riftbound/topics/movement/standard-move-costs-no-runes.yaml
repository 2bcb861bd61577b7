id: standard-move-costs-no-runes
game: riftbound
question: Does a Standard Move cost Energy?
asked_as:
  - do I pay to move a unit
  - is moving free
answer: No. Its only cost is exhausting the units, whether they go to a battlefield or back to base.
source:
  name: Riftbound Core Rules, rule 144.2
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [144.2, 144.3]}
board:
  A:
    runes: []
    base: [{might: 2, as: scout}]
    right: [{might: 2, as: guard}]
sequence:
  - do: [A moves guard to base, A moves scout to left]
    expect:
      guard: {at: base, exhausted: true}
      scout: {at: left, exhausted: true}
      events: {cost_paid: 0}
