id: conceding-at-any-time
game: riftbound
question: Can I concede when it is not my turn, or with a spell on the chain?
asked_as:
  - when can I concede
  - do I need priority to concede
answer: Yes, at any time. In a duel your opponent wins at once.
source:
  name: Riftbound Core Rules, rule 650
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [650, 195]}
board:
  A:
    hand: [Hextech Ray]
  B:
    left: [{might: 2, as: guard}]
sequence:
  - do: [A plays Hextech Ray on guard, B concedes]
    expect:
      game: {winner: A}
