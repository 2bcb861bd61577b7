game: riftbound
set: Vendetta
cards:
  Apprentice Mage:
    codes: [VEN-047]
    type: unit
    domains: [mind]
    energy: 3
    might: 3
    tags: [Bilgewater]
  Cloud Drake:
    codes: [VEN-048]
    type: unit
    domains: [mind]
    energy: 6
    might: 5
    tags: [Dragon, Demacia]
  Dredge Up:
    codes: [VEN-049]
    type: spell
    domains: [mind]
    energy: 2
    abilities:
      - spell: [draw: 1]
      - flow: {energy: 2}
  Grumpy Rockbear:
    codes: [VEN-050]
    type: unit
    domains: [mind]
    energy: 4
    might: 4
    tags: [Shurima]
  Iterative Design:
    codes: [VEN-051]
    type: spell
    domains: [mind]
    energy: 4
  Mesmerize:
    codes: [VEN-052]
    type: spell
    domains: [mind]
    energy: 1
    power: 1
  Otterpus:
    codes: [VEN-053]
    type: unit
    domains: [mind]
    energy: 2
    might: 2
    tags: [Bandle City]
  Questionable Tome:
    codes: [VEN-054]
    type: gear
    domains: [mind]
    energy: 3
  Applied Researchers:
    codes: [VEN-055]
    type: unit
    domains: [mind]
    energy: 4
    might: 4
    tags: [Shurima]
  Clairvoyance:
    codes: [VEN-056]
    type: spell
    domains: [mind]
    energy: 7
  Covert Informant:
    codes: [VEN-057]
    type: unit
    domains: [mind]
    energy: 3
    power: 1
    might: 4
    tags: [Noxus]
  Patched Porobot:
    codes: [VEN-058]
    type: unit
    domains: [mind]
    energy: 2
    might: 2
    tags: [Mech, Poro, Piltover]
  Shock Blast:
    codes: [VEN-059]
    type: spell
    domains: [mind]
    energy: 3
    power: 1
  Sky Cruiser:
    codes: [VEN-060]
    type: unit
    domains: [mind]
    energy: 4
    power: 1
    might: 3
    tags: [Piltover]
  Decree of Insight:
    codes: [VEN-061]
    type: spell
    domains: [mind]
    energy: 1
  Hextech Formula:
    codes: [VEN-062]
    type: gear
    domains: [mind]
    energy: 2
  Nasus, Guardian of Knowledge:
    codes: [VEN-063, VEN-063a, VEN-178]
    type: unit
    supertype: champion
    domains: [mind]
    energy: 5
    power: 1
    might: 6
    tags: [Dog, Shurima, Nasus]
  Plaza Guardian:
    codes: [VEN-064]
    type: unit
    domains: [mind]
    energy: 10
    might: 8
    tags: [Mech, Piltover]
  Swain, Visionary:
    codes: [VEN-065, VEN-173]
    type: unit
    supertype: champion
    domains: [mind]
    energy: 6
    power: 1
    might: 6
    tags: [Noxus, Swain, Demon]
  Temporal Breach:
    codes: [VEN-066]
    type: spell
    domains: [mind]
    energy: 2
    power: 1
  Bottled Constellation:
    codes: [VEN-067]
    type: gear
    domains: [mind]
    energy: 10
    power: 2
  Jayce, Brilliant Inventor:
    codes: [VEN-068, VEN-068a]
    type: unit
    supertype: champion
    domains: [mind]
    energy: 6
    power: 1
    might: 6
    tags: [Jayce, Piltover]
  Mel, Newly Awakened:
    codes: [VEN-069, VEN-069a]
    type: unit
    supertype: champion
    domains: [mind]
    energy: 4
    power: 1
    might: 4
    tags: [Noxus, Mel]
