id: hunt-needs-a-score
game: riftbound
question: Does Hunt give XP for killing a unit?
asked_as:
  - does hunt trigger on a kill
  - can I react to hunt
answer: >-
  No. It triggers only when its own unit conquers or holds, and then goes on the chain like any
  trigger.
source:
  name: Riftbound Core Rules, rule 823
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [823]}
board:
  A:
    base: [{might: 1, as: raider}]
  B:
    left: [Voracious Gromp as gromp]
sequence:
  - do: [A moves raider to left, settle]
    expect:
      raider: {at: trash}
      B: {xp: 0}
  - do: A ends the turn
    expect:
      game: {chain: [gromp]}
      B: {xp: 0}
  - do: resolve
    expect:
      B: {xp: 3}
