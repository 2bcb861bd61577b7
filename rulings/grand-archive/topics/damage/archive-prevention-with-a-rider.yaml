id: archive-prevention-with-a-rider
game: grand-archive
question: A card prevents the next damage and gives me that many counters. Is that a trigger?
answer: No. The counters come as part of the prevention, and nobody can respond.
source: {name: Grand Archive Comprehensive Rules, date: 2026-08-21, authority: official}
rules: {edition: "2026-08-21", cites: [Damage Prevention 11]}
tags: [prevention, enlighten, Spellshield]
board:
  A:
    field: [{power: 4, life: 3, as: brute}]
  B:
    hand:
      - effects: "prevent next (on done: enlighten 1 for each damage) to your champion"
        as: ward
sequence:
  - do: [A attacks B's champion with brute, A passes, B plays ward, settle]
    expect:
      B's champion: {damage: 0, enlighten: 4}
      events: {ability_triggered: 0}
