game: riftbound
set: Proving Grounds
cards:
  Annie, Fiery:
    codes: [OGS-001]
    type: unit
    supertype: champion
    domains: [fury]
    energy: 5
    power: 1
    might: 4
    tags: [Annie, Noxus]
    abilities:
      - {bonus_damage: 1, player: you}
  Firestorm:
    codes: [OGS-002]
    type: spell
    domains: [fury]
    energy: 6
    power: 1
  Incinerate:
    codes: [OGS-003]
    type: spell
    domains: [fury]
    energy: 2
  Yi, Meditative:
    codes: [OGS-004]
    aliases: ["Master Yi, Meditative"]
    type: unit
    supertype: champion
    domains: [calm]
    energy: 5
    power: 1
    might: 4
    tags: [Master Yi, Ionia]
  Zephyr Sage:
    codes: [OGS-005]
    type: unit
    domains: [calm]
    energy: 6
    power: 1
    might: 6
    tags: [Ionia, Bird]
  Lux, Illuminated:
    codes: [OGS-006]
    type: unit
    supertype: champion
    domains: [mind]
    energy: 6
    power: 1
    might: 5
    tags: [Lux, Demacia]
  Garen, Rugged:
    codes: [OGS-007]
    type: unit
    supertype: champion
    domains: [body]
    energy: 6
    power: 1
    might: 5
    tags: [Elite, Garen, Demacia]
  Gentlemen's Duel:
    codes: [OGS-008]
    type: spell
    domains: [body]
    energy: 6
    power: 1
  Yi, Honed:
    codes: [OGS-009]
    aliases: ["Master Yi, Honed"]
    type: unit
    supertype: champion
    domains: [body]
    energy: 7
    power: 1
    might: 6
    tags: [Master Yi, Ionia]
  Annie, Stubborn:
    codes: [OGS-010]
    type: unit
    supertype: champion
    domains: [chaos]
    energy: 4
    power: 1
    might: 3
    tags: [Annie, Noxus]
  Flash:
    codes: [OGS-011]
    type: spell
    domains: [chaos]
    energy: 2
    abilities:
      - reaction
      - spell:
          - {move: {target: unit, side: friendly, up_to: 2}, to: base}
  Blast of Power:
    codes: [OGS-012]
    type: spell
    domains: [order]
    energy: 6
    power: 1
  Garen, Commander:
    codes: [OGS-013]
    type: unit
    supertype: champion
    domains: [order]
    energy: 6
    power: 1
    might: 5
    tags: [Elite, Garen, Demacia]
  Lux, Crownguard:
    codes: [OGS-014, VEN-SP6]
    type: unit
    supertype: champion
    domains: [order]
    energy: 4
    might: 2
    tags: [Lux, Demacia]
  Recruit the Vanguard:
    codes: [OGS-015]
    type: spell
    domains: [order]
    energy: 6
  Vanguard Attendant:
    codes: [OGS-016]
    type: unit
    domains: [order]
    energy: 6
    power: 1
    might: 5
    tags: [Elite, Demacia]
  Dark Child - Starter:
    codes: [OGS-017]
    aliases: [Dark Child, "Annie, Dark Child"]
    type: legend
    domains: [fury, chaos]
    tags: [Annie]
    abilities:
      - when: end_of_turn
        by: you
        do: [ready: {target: rune, count: 2}]
  Tibbers:
    codes: [OGS-018]
    type: unit
    supertype: signature
    domains: [fury, chaos]
    energy: 8
    power: 2
    might: 7
    tags: [Annie]
  Wuju Bladesman - Starter:
    codes: [OGS-019]
    aliases: [Wuju Bladesman, "Master Yi, Wuju Bladesman"]
    type: legend
    domains: [calm, body]
    tags: [Master Yi]
  Highlander:
    codes: [OGS-020]
    type: spell
    supertype: signature
    domains: [calm, body]
    energy: 4
    tags: [Master Yi]
    abilities:
      - reaction
      - spell:
          - choose: {target: unit, side: friendly}
          - delay: {instead_of: die, of: it, do: [recall: subject, exhaust: subject]}
            once: true
  Lady of Luminosity - Starter:
    codes: [OGS-021]
    aliases: [Lady of Luminosity, "Lux, Lady of Luminosity"]
    type: legend
    domains: [mind, order]
    tags: [Lux]
  Final Spark:
    codes: [OGS-022]
    type: spell
    supertype: signature
    domains: [mind, order]
    energy: 8
    tags: [Lux]
  Might of Demacia - Starter:
    codes: [OGS-023]
    aliases: [Might of Demacia, "Garen, Might of Demacia"]
    type: legend
    domains: [body, order]
    tags: [Garen]
  Decisive Strike:
    codes: [OGS-024]
    type: spell
    supertype: signature
    domains: [body, order]
    energy: 5
    power: 1
    tags: [Garen]
