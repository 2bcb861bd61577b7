game: magic
set: "Phyrexia: All Will Be One"
cards:
  Infectious Bite:
    cost: 1G
    type: instant
    do:
      - bite: {target: creature, controller: you}
        to: {target: creature, controller: opponent}
      - poison: opponent
