id: magic-it-attacked-as-a-creature
game: magic
question: >-
  A spell is cheaper for each creature I attacked with. Does an attacker count once it has stopped
  being a creature?
answer: Yes. The spell looks back at the attack, when it was a creature.
source: {name: Magic Comprehensive Rules, authority: official}
rules: {edition: "2026-04-17", cites: [608.2i, 118.3]}
tags: [look back, cost reduction, type change]
board:
  A:
    battlefield: [2/2 as cub]
    hand:
      - {do: {retype: target creature, type: enchantment}, as: curse}
      - {cost: 3W, costs_less: {count: attackers this turn, of: you}, power: 2, toughness: 2, as: captain}
    mana: 2W
sequence:
  - refused: A casts captain
    because: cost
    do: [A attacks with cub, settle, A casts curse on cub, resolve, A casts captain, resolve]
    expect:
      cub: {creature: false}
      captain: {at: battlefield}
