id: reaction-can-start-a-chain
game: riftbound
question: Can I play a Reaction when there is nothing to react to?
asked_as:
  - can a reaction be played like a normal spell
  - can I open a chain with a reaction in a showdown
  - can I play a reaction in my main phase
  - can I play a reaction first in a showdown without anything to respond to
answer: >-
  Yes, whenever you could play an Action: in your own Main Phase, or with focus in a showdown.
source:
  name: Riftbound Core Rules, rule 813.2
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [813, 806]}
board:
  A:
    hand: [Discipline as first, Discipline as second]
    base: [{might: 2, as: own}]
sequence:
  - do: [A plays first on own, resolve, A moves own to left, A plays second on own, resolve]
    expect:
      own: {might: 6}
