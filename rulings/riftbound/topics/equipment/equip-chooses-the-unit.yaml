id: equip-chooses-the-unit
game: riftbound
question: Does equipping Irelia, Fervent count as choosing her?
asked_as:
  - does equipping count as choosing a unit
  - does equip target
  - does equip trigger when you choose me
  - does attaching equipment count as choosing a friendly unit
  - does equip target the unit
  - does equipping a gear trigger when you choose me
answer: Yes, with Equip or Quick-Draw. Both target the unit.
source:
  name: Riftbound FAQ by Christian Ivicevic
  url: https://www.riftboundfaq.com/mechanics/equipment#equipment-unit-selection
  date: 2026-02-07
  authority: community
restates: aa3ca4bcad217b93
rules: {edition: "1.4", cites: [818.1.b.1, 355.7, 819, 434.3, 355.10, 821]}
tags: [when you choose, target, Quick-Draw, Weaponmaster]
board:
  A:
    hand: [Long Sword as sword]
    base: [Irelia Fervent as irelia, Doran's Blade as blade]
sequence:
  - text: She gets 2 from the Blade and 1 for being chosen.
    do: [A activates blade on irelia, settle]
    expect:
      irelia: {might: 7}
  - do: [A plays sword on irelia, settle]
    expect:
      irelia: {might: 10}
nuances:
  - text: Weaponmaster chooses only the Equipment, so Blade Dancer does not trigger.
    board:
      A:
        legend: Blade Dancer
        hand: [Sentinel Adept as adept]
        base: [Doran's Blade as blade]
    sequence:
      - do: [A plays adept on blade, settle]
        expect:
          blade: {attached_to: adept}
          events: {ability_triggered: 1}
