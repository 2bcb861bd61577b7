game: riftbound
set: Spiritforged
cards:
  Mechanized Menace:
    codes: [SFD-181, SFD-240]
    type: legend
    domains: [fury, mind]
    tags: [Rumble]
    abilities:
      - {grant: {all: unit, side: friendly, tag: Mech}, keywords: [shield]}
  Purifier:
    codes: [SFD-183, SFD-241]
    type: legend
    domains: [fury, body]
    tags: [Lucian]
  Glorious Executioner:
    codes: [SFD-185, SFD-242]
    type: legend
    domains: [fury, chaos]
    tags: [Draven]
  Void Burrower:
    codes: [SFD-187, SFD-243]
    type: legend
    domains: [fury, order]
    tags: [Rek'Sai]
  Fire Below the Mountain:
    codes: [SFD-189, SFD-244]
    type: legend
    domains: [calm, mind]
    tags: [Ornn]
  Grandmaster at Arms:
    codes: [SFD-193, SFD-245]
    type: legend
    domains: [calm, body]
    tags: [Jax]
  Blade Dancer:
    codes: [SFD-195, SFD-246]
    type: legend
    domains: [calm, chaos]
    tags: [Irelia]
    abilities:
      - when: choose
        of: {a: unit, side: friendly}
        by: you
        may: true
        cost: [exhaust: me, pay: {any_power: 1}]
        do: [ready: subject]
      - {when: conquer, by: you, may: true, cost: [pay: {energy: 1}], do: [ready: me]}
  Emperor of the Sands:
    codes: [SFD-197, SFD-247]
    type: legend
    domains: [calm, order]
    tags: [Azir]
  Prodigal Explorer:
    codes: [SFD-199, SFD-248]
    type: legend
    domains: [mind, chaos]
    tags: [Ezreal]
  Chem-Baroness:
    codes: [SFD-201, SFD-249]
    type: legend
    domains: [mind, order]
    tags: [Renata Glasc]
  Battle Mistress:
    codes: [SFD-203, SFD-250]
    type: legend
    domains: [body, chaos]
    tags: [Sivir]
  Grand Duelist:
    codes: [SFD-205, SFD-251]
    type: legend
    domains: [body, order]
    tags: [Fiora]
