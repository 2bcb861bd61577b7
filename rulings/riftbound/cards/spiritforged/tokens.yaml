game: riftbound
set: Spiritforged
cards:
  Gold:
    codes: [SFD-T03, UNL-T05]
    type: gear
    supertype: token
    abilities:
      - activate: [kill: me, exhaust: me]
        timing: reaction
        do: [add: {any_power: 1}]
  Mech:
    type: unit
    supertype: token
    might: 3
    tags: [Mech]
    abilities: []
  Sand Soldier:
    type: unit
    supertype: token
    might: 2
    tags: [Shurima]
    abilities: []
