id: archive-weapon-changes-type
game: grand-archive
question: >-
  My wielded sword is turned into a phantasia with no abilities. Does it still add to the attack?
answer: >-
  Yes. It keeps its power stat and stays in the attack, but a bonus from its own ability is gone.
source: {name: Grand Archive Comprehensive Rules, date: 2026-08-21, authority: official}
rules: {edition: "2026-08-21", cites: [Attacking 5.d, Attacking 11.a, Damage Step 3.a]}
tags: [type change, Warrior's Longsword]
board:
  A:
    field: [{power: 1, durability: 2, always: power +1 to this, as: sword}]
  B:
    hand: [{effects: [become phantasia, lose abilities for good], as: fracture}]
sequence:
  - do: A attacks B's champion with sword
    expect:
      game: {attack_power: 2}
  - do: [A passes, B plays fracture on sword, settle]
    expect:
      B's champion: {damage: 1}
