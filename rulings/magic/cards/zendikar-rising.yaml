game: magic
set: Zendikar Rising
cards:
  Moraug, Fury of Akoum:
    cost: 4RR
    legendary: true
    type: creature
    subtypes: [Minotaur, Warrior]
    power: 6
    toughness: 6
    abilities:
      - {power_per_attack: 1, to: {each: creature, controller: you}}
      - when: a land you control enters
        if: your main phase
        do:
          add_combat: after this phase
          beginning: {untap: {each: creature, controller: you}}
