id: archive-attack-card-out-of-turn
game: grand-archive
question: >-
  An effect lets me play an attack card at fast speed in my opponent's turn. Do I get to attack?
answer: No. No combat can begin then, so the card fizzles, and your champion stays rested.
source: {name: Grand Archive Comprehensive Rules, date: 2026-08-21, authority: official}
rules: {edition: "2026-08-21", cites: [Resolution 9, Attacking 2.c, Attacking 1.b]}
tags: [fast activation, fizzle]
board:
  B:
    hand: [{power: 3, keywords: fast activation, as: slash}]
sequence:
  - do: [A passes, B plays slash, resolve]
    expect:
      slash: {at: graveyard}
      A's champion: {damage: 0}
      B's champion: {rested: true}
