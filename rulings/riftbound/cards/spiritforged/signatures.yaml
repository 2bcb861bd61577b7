game: riftbound
set: Spiritforged
cards:
  Danger Zone:
    codes: [SFD-182]
    type: spell
    supertype: signature
    domains: [fury, mind]
    energy: 1
    power: 1
    tags: [Rumble]
    abilities:
      - reaction
      - repeat: [pay: {energy: 1, any_power: 1}]
      - spell: [{give: {all: unit, side: friendly, tag: Mech}, might: 1}]
  Relentless Pursuit:
    codes: [SFD-184]
    type: spell
    supertype: signature
    domains: [fury, body]
    energy: 2
    power: 1
    tags: [Lucian]
  Spinning Axe:
    codes: [SFD-186]
    type: gear
    supertype: signature
    domains: [fury, chaos]
    energy: 2
    power: 1
    might_bonus: 3
    tags: [Draven, Equipment]
    abilities:
      - quick_draw
      - equip: [pay: {any_power: 1}]
      - temporary
  Void Rush:
    codes: [SFD-188]
    type: spell
    supertype: signature
    domains: [fury, order]
    energy: 2
    power: 1
    tags: [Rek'Sai]
  Forgefire Cape:
    codes: [SFD-190]
    type: gear
    supertype: signature
    domains: [calm, mind]
    energy: 4
    power: 2
    might_bonus: 3
    tags: [Ornn, Equipment]
  Rabadon's Deathcrown:
    codes: [SFD-191]
    type: gear
    supertype: signature
    domains: [calm, mind]
    energy: 4
    power: 2
    might_bonus: 3
    tags: [Ornn, Equipment]
  Shurelya's Requiem:
    codes: [SFD-192]
    type: gear
    supertype: signature
    domains: [calm, mind]
    energy: 4
    power: 2
    might_bonus: 2
    tags: [Ornn, Equipment]
  Counter Strike:
    codes: [SFD-194]
    type: spell
    supertype: signature
    domains: [calm, body]
    energy: 2
    power: 1
    tags: [Jax]
  Defiant Dance:
    codes: [SFD-196]
    type: spell
    supertype: signature
    domains: [calm, chaos]
    energy: 1
    power: 1
    tags: [Irelia]
    abilities:
      - reaction
      - spell:
          - {give: {target: unit}, might: 2}
          - {give: {target: unit, other_than: first_target}, might: -2}
  Arise!:
    codes: [SFD-198]
    type: spell
    supertype: signature
    domains: [calm, order]
    energy: 6
    power: 1
    tags: [Azir]
  Arcane Shift:
    codes: [SFD-200]
    type: spell
    supertype: signature
    domains: [mind, chaos]
    energy: 3
    power: 1
    tags: [Ezreal]
    abilities:
      - action
      - spell:
          - banish: {target: unit, side: friendly}
          - {play: it, player: {owner_of: it}, ignoring: cost}
          - {deal: 3, to: {target: unit, side: enemy, at: battlefield}}
          - banish: me
  Hostile Takeover:
    codes: [SFD-202]
    type: spell
    supertype: signature
    domains: [mind, order]
    energy: 5
    power: 2
    tags: [Renata Glasc]
  On the Hunt:
    codes: [SFD-204]
    type: spell
    supertype: signature
    domains: [body, chaos]
    energy: 1
    power: 2
    tags: [Sivir]
    abilities:
      - spell: [ready: {all: unit, side: friendly}]
  Riposte:
    codes: [SFD-206]
    type: spell
    supertype: signature
    domains: [body, order]
    energy: 2
    power: 2
    tags: [Fiora]
