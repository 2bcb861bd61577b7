game: magic
set: Shadows over Innistrad
cards:
  Rabid Bite:
    cost: 1G
    type: sorcery
    do:
      bite: {target: creature, controller: you}
      to: {target: creature, controller: opponent}
