id: conceding-counters-your-spells
game: riftbound
question: >-
  In a free-for-all, a player concedes while their spell is on the chain. Does it still resolve?
asked_as:
  - concede with a spell on the chain in ffa
answer: >-
  No. The spells and abilities of a player who concedes are countered, and the rest of the chain
  goes on without them.
source:
  name: Riftbound Core Rules, rule 652.4
  date: 2026-07-24
  authority: official
rules: {edition: "1.4", cites: [652.4, 652.5.c.1]}
tags: [multiplayer, free-for-all]
board:
  mode: ffa3
  A: {hand: [Discipline], base: [{might: 2, as: mine}]}
  B: {hand: [Defy]}
sequence:
  - do: [A plays Discipline on mine, A passes, B plays Defy on Discipline]
  - text: B had priority, so it goes to the next player.
    do: B concedes
    expect:
      game: {chain: [Discipline], priority: C}
  - do: settle
    expect: {mine: {might: 4}}
