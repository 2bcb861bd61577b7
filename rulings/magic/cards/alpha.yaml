game: magic
set: Limited Edition Alpha
cards:
  Plains: {type: land, subtypes: [Plains]}
  Island: {type: land, subtypes: [Island]}
  Swamp: {type: land, subtypes: [Swamp]}
  Mountain: {type: land, subtypes: [Mountain]}
  Forest: {type: land, subtypes: [Forest]}
  Fog: {cost: G, type: instant, do: {prevent: combat damage}}
  Giant Growth: {cost: G, type: instant, do: {modify: target creature, power: 3, toughness: 3}}
  Lightning Bolt: {cost: R, type: instant, do: {damage: 3, to: any target}}
  Unsummon: {cost: U, type: instant, do: {return_to_hand: target creature}}
