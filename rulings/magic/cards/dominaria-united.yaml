game: magic
set: Dominaria United
cards:
  Bite Down:
    cost: 1G
    type: instant
    do:
      bite: {target: creature, controller: you}
      to: {target: [creature, planeswalker], controller: opponent}
