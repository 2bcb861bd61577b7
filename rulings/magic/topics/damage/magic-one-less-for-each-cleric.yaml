id: magic-one-less-for-each-cleric
game: magic
question: >-
  An ability prevents 1 of any damage to a Cleric of mine. What happens when a spell deals 2 to
  every creature?
answer: Each of your Clerics takes 1, and every other creature takes 2.
source: {name: Magic Comprehensive Rules, authority: official}
rules: {edition: "2026-04-17", cites: [615.10, 615.6]}
tags: [prevention, Daunting Defender, Pyroclasm]
board:
  A:
    battlefield: [{power: 3, toughness: 3, subtypes: Cleric, as: rival}]
    hand: [{do: {damage: 2, to: {each: creature}}, as: blaze}]
  B:
    battlefield:
      - power: 3
        toughness: 3
        subtypes: Cleric
        as: warden
        abilities: {prevent: all damage, up_to: 1, to: {each: creature, is: Cleric, controller: you}}
      - {power: 1, toughness: 2, subtypes: Cleric, as: acolyte}
      - 3/3 as ox
sequence:
  - do: [A casts blaze, resolve]
    expect:
      warden: {damage: 1}
      acolyte: {damage: 1}
      ox: {damage: 2}
      rival: {damage: 2}
