id: archive-several-instances-of-damage
game: grand-archive
question: >-
  A card has me choose a unit to damage several times over. Is it one instance if I pick the same
  unit?
answer: >-
  No. Each choice is an instance of its own, so what reduces each instance applies each time.
source: {name: Grand Archive Comprehensive Rules, date: 2026-08-21, authority: official}
rules: {edition: "2026-08-21", cites: [Damage 16, Resolution 2]}
tags: [instances of damage, Slime Eruption]
board:
  A:
    hand: [{effects: [deal 2 to a unit, deal 2 to a unit], as: eruption}]
  B:
    field: [{power: 1, life: 4, always: reduce 1 to this, as: golem}]
sequence:
  - do: [A plays eruption, resolve]
    choices: [A chooses golem, A chooses golem]
    expect:
      golem: {damage: 2, damaged_by: 2}
