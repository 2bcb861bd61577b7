id: ekko-recycles-before-reactions
game: riftbound
question: When is Ekko, Recurrent recycled for his Deathknell?
answer: >-
  As the trigger is finalized. Recycling him is its cost, so he has left the trash before anybody
  can react.
source:
  name: Riftbound Core Rules, example to rule 383.3.b
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
rules: {edition: "1.4", cites: [383.3.b, 204.3.a]}
tags: [trigger cost, deathknell, recycle, finalization, changed]
board:
  A:
    runes: [{card: mind, count: 2, exhausted: true}]
    left: [Ekko Recurrent as ekko]
  B:
    hand: [Vengeance]
  turn: B
sequence:
  - text: Ekko dies, and is in the deck while his trigger still waits.
    do: [B plays Vengeance on ekko, resolve]
    expect:
      ekko: {at: deck}
      game: {chain: [ekko]}
      A: {ready_runes: 0}
  - text: The runes ready on resolution.
    do: resolve
    expect:
      A: {ready_runes: 2}
