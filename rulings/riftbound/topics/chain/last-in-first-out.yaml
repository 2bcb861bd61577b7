id: last-in-first-out
game: riftbound
question: In what order does the chain resolve?
asked_as:
  - does my response resolve before their spell
  - is the chain like the stack
  - which spell resolves first
  - I play a spell and my opponent responds with a reaction, what resolves first
answer: Newest first, one item at a time.
source:
  name: Riftbound Core Rules, rule 340.1
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [340.1, 339.1]}
board:
  A:
    hand: [Smoke Screen]
  B:
    hand: [Discipline]
    base: [{might: 3, as: foe}]
sequence:
  - do: [A plays Smoke Screen on foe, A passes, B plays Discipline on foe]
    expect:
      game: {chain: [Discipline, Smoke Screen]}
  - do: resolve
    expect:
      foe: {might: 5}
  - do: resolve
    expect:
      foe: {might: 1}
