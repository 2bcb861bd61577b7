id: archive-after-ending-combat
game: grand-archive
question: A card ends the combat phase and then gives me a counter. Do I still get the counter?
answer: Yes. The card finishes resolving, and the attack deals no damage.
source: {name: Grand Archive Comprehensive Rules, date: 2026-08-21, authority: official}
rules: {edition: "2026-08-21", cites: [Effects Stack 3, Ending Phases 1.b]}
tags: [end the combat phase, Glacial Guidance]
board:
  A:
    field: [{power: 3, life: 1, as: raider}]
  B:
    hand: [{effects: [end combat, enlighten 1], as: guidance}]
sequence:
  - do: [A attacks B's champion with raider, A passes, B plays guidance, settle]
    expect:
      B's champion: {damage: 0, enlighten: 1}
