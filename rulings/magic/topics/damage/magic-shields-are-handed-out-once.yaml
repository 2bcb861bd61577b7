id: magic-shields-are-handed-out-once
game: magic
question: >-
  An ability shields each creature of a color from the next 1 damage. Do later changes of color
  matter?
answer: >-
  No. Those that fit as it resolves each get a shield and keep it, and no other creature gets one.
source: {name: Magic Comprehensive Rules, authority: official}
rules: {edition: "2026-04-17", cites: [615.11, 615.7]}
tags: [prevention, shield, Wojek Apothecary]
board:
  A:
    battlefield: [2/2 white as knight, 2/2 green as bear]
    hand:
      - {do: {prevent: all damage, next: 1, to: {each: creature, is: white}}, as: salve}
      - {do: [{recolor: target creature, colors: red}, {recolor: target creature, colors: white}], as: dye}
      - {do: {damage: 1, to: {each: creature}}, as: tremor}
sequence:
  - do: [A casts salve, resolve, A casts dye on knight and bear, resolve, A casts tremor, resolve]
    expect:
      knight: {damage: 0}
      bear: {damage: 1}
