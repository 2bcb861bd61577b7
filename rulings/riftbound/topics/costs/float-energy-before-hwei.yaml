id: float-energy-before-hwei
game: riftbound
question: >-
  Can I exhaust my runes for Energy after seeing what Hwei, Brooding Painter draws, and have him
  ready them?
answer: >-
  Yes. Discarding a gear puts the readying on the chain as a trigger of its own. Choose the runes
  for it, exhaust them in response, and the Energy waits in your pool.
source:
  name: Vendetta Rules FAQ and Clarifications
  date: 2026-08-14
  authority: official
rules: {edition: "1.5", cites: [388.1, 164.2.a]}
tags: [reflexive trigger, common mistake]
board:
  A:
    hand: [Seal of Insight as seal]
    base: [Hwei Brooding Painter as hwei]
    left: [{might: 1, as: guard}]
    runes: [{card: mind, count: 2}]
sequence:
  - text: A draws and discards, and a second trigger waits with both runes still ready.
    choices: [A chooses seal, A chooses Mind Rune 1 and Mind Rune 2]
    do: [A moves hwei to left, resolve]
    expect:
      seal: {at: trash}
      A: {ready_runes: 2}
      game: {chain: [hwei], priority: A}
  - do: [A activates Mind Rune 1 for energy, A activates Mind Rune 2 for energy]
    expect:
      A: {energy: 2, ready_runes: 0}
  - do: resolve
    expect:
      A: {energy: 2, ready_runes: 2}
