game: magic
set: Visions
cards:
  Relentless Assault:
    cost: 2RR
    type: sorcery
    do:
      - untap: {each: creature, that: attacked this turn}
      - {add_combat: after this main phase, then_main: true}
