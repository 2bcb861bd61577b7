game: riftbound
set: Unleashed
cards:
  Curtain Call:
    codes: [UNL-182]
    type: spell
    supertype: signature
    domains: [fury, mind]
    energy: 4
    tags: [Jhin]
    abilities:
      - {repeat: [{pay: {energy: 1}}]}
      - {repeat: [{pay: {any_power: 1}}]}
      - {repeat: [{pay: {energy: 1, any_power: 1}}]}
      - spell:
          - choose_one:
              - {name: draw, do: [{draw: 1}]}
              - {name: battlefield damage, do: [{deal: 2, to: {target: unit, at: battlefield}}]}
              - {name: base damage, do: [{deal: 3, to: {target: unit, at: base}}]}
              - {name: weaken, do: [{give: {target: unit, at: battlefield}, might: -4}]}
            each_once_a_turn: true
  Thrill of the Hunt:
    codes: [UNL-184]
    type: spell
    supertype: signature
    domains: [fury, body]
    energy: 2
    power: 1
    tags: [Rengar]
    abilities:
      - reaction
      - spell:
          - {banish: {target: unit, side: friendly}}
          - {play: it, player: {owner_of: it}, to: battlefield, ignoring: cost}
  Death from Below:
    codes: [UNL-186]
    type: spell
    supertype: signature
    domains: [fury, chaos]
    energy: 4
    power: 1
    tags: [Pyke]
  Hextech Gauntlets:
    codes: [UNL-188]
    type: gear
    supertype: signature
    domains: [fury, order]
    energy: 3
    might_bonus: 3
    tags: [Vi, Equipment]
  Lilting Lullaby:
    codes: [UNL-190]
    type: spell
    supertype: signature
    domains: [calm, mind]
    energy: 2
    power: 2
    tags: [Lillia]
  Alpha Strike:
    codes: [UNL-192]
    type: spell
    supertype: signature
    domains: [calm, body]
    energy: 3
    power: 1
    tags: [Master Yi]
  Shadow:
    codes: [UNL-194]
    type: unit
    supertype: signature
    domains: [calm, chaos]
    energy: 3
    might: 3
    tags: [Vex, Shadow Isles]
    abilities:
      - {enter_ready: me, at: battlefield}
      - activate: [{pay: {energy: 1, any_power: 1}}, {exhaust: me}]
        timing: action
        do: [{stun: {target: unit, side: enemy, at: here, is: attacking}}]
  Daisy!:
    codes: [UNL-196]
    type: unit
    supertype: signature
    domains: [calm, order]
    energy: 9
    power: 2
    might: 8
    tags: [Ivern, Ionia]
  Moonfall:
    codes: [UNL-198]
    type: spell
    supertype: signature
    domains: [mind, chaos]
    energy: 3
    power: 1
    tags: [Diana]
  Mirror Image:
    codes: [UNL-200]
    type: spell
    supertype: signature
    domains: [mind, order]
    energy: 3
    power: 2
    tags: [LeBlanc]
  Void Assault:
    codes: [UNL-202]
    type: spell
    supertype: signature
    domains: [body, chaos]
    energy: 2
    power: 1
    tags: [Kha'Zix]
  Keeper's Verdict:
    codes: [UNL-204]
    type: spell
    supertype: signature
    domains: [body, order]
    energy: 2
    power: 2
    tags: [Poppy]
