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
