id: archive-loading-after-death
game: grand-archive
question: >-
  My ally hits and dies, and its On Hit would load it into a bow. Does that work if it is banished
  from the graveyard in response?
answer: No. The ability follows its card to the graveyard, but no further.
source: {name: Grand Archive Comprehensive Rules, date: 2026-08-21, authority: official}
rules: {edition: "2026-08-21", cites: [Ability Tracking 3.a, Resolution 2]}
tags: [loading, ability tracking, Seafletched Serpent]
board:
  A:
    field:
      - {power: 1, life: 1, on_hit: load, as: serpent}
      - {power: 1, durability: 2, subtypes: Bow, as: bow}
  B:
    field: [{power: 1, life: 3, as: guard}]
    hand: [{effects: banish target card in graveyard, as: sweep}]
sequence:
  - do: [A attacks guard with serpent, B retaliates with guard, A passes, B passes]
    expect:
      serpent: {at: graveyard}
  - do: [A passes, B plays sweep on serpent, settle]
    expect:
      serpent: {at: banishment}
nuances:
  - text: Left in the graveyard, it is loaded.
    sequence:
      - do: [A attacks guard with serpent, B retaliates with guard, settle]
        expect:
          serpent: {at: loaded}
