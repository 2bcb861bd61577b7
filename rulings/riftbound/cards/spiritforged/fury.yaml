game: riftbound
set: Spiritforged
cards:
  Against the Odds:
    codes: [SFD-001]
    type: spell
    domains: [fury]
    energy: 2
  Armed Assailant:
    codes: [SFD-002]
    type: unit
    domains: [fury]
    energy: 6
    power: 1
    might: 6
    tags: [Noxus]
  Blood Rush:
    codes: [SFD-003]
    type: spell
    domains: [fury]
    energy: 1
  Bushwhack:
    codes: [SFD-004]
    type: spell
    domains: [fury]
    energy: 2
    power: 1
  Detonate:
    codes: [SFD-005]
    type: spell
    domains: [fury]
    energy: 1
    power: 1
  Eager Drakehound:
    codes: [SFD-006]
    type: unit
    domains: [fury]
    energy: 3
    power: 1
    might: 3
    tags: [Dog, Dragon, Noxus]
  Gem Jammer:
    codes: [SFD-007]
    type: unit
    domains: [fury]
    energy: 2
    might: 2
    tags: [Mech, Bandle City]
  Sentinel Adept:
    codes: [SFD-008]
    type: unit
    domains: [fury]
    energy: 3
    might: 3
    tags: [Shadow Isles, Sentinel]
  Serrated Dirk:
    codes: [SFD-009]
    type: gear
    domains: [fury]
    energy: 1
    might_bonus: 0
    tags: [Equipment]
  Void Drone:
    codes: [SFD-010]
    type: unit
    domains: [fury]
    energy: 3
    might: 3
    tags: [The Void]
  Angle Shot:
    codes: [SFD-011]
    type: spell
    domains: [fury]
    energy: 2
  Battering Ram:
    codes: [SFD-012]
    type: unit
    domains: [fury]
    energy: 5
    might: 5
    tags: [Trifarian, Noxus]
  Blast Corps Cadet:
    codes: [SFD-013]
    type: unit
    domains: [fury]
    energy: 2
    might: 2
    tags: [Piltover]
  Minotaur Reckoner:
    codes: [SFD-014]
    type: unit
    domains: [fury]
    energy: 5
    might: 5
    tags: [Noxus]
  Perched Grimwyrm:
    codes: [SFD-015]
    type: unit
    domains: [fury]
    energy: 4
    might: 5
    tags: [Dragon, Shadow Isles]
  Recurve Bow:
    codes: [SFD-016]
    type: gear
    domains: [fury]
    energy: 2
    might_bonus: 0
    tags: [Equipment]
  Sudden Storm:
    codes: [SFD-017]
    type: spell
    domains: [fury]
    energy: 3
  Void Hatchling:
    codes: [SFD-018]
    type: unit
    domains: [fury]
    energy: 2
    might: 2
    tags: [The Void]
  Assembly Rig:
    codes: [SFD-019]
    type: gear
    domains: [fury]
    energy: 4
  Draven, Vanquisher:
    codes: [SFD-020, SFD-020a]
    type: unit
    supertype: champion
    domains: [fury]
    energy: 4
    might: 4
    tags: [Draven, Noxus]
  Ferrous Forerunner:
    codes: [SFD-021]
    type: unit
    domains: [fury]
    energy: 6
    power: 1
    might: 6
    tags: [Mech, Yordle, Bandle City]
  Long Sword:
    codes: [SFD-022]
    type: gear
    domains: [fury]
    energy: 2
    power: 1
    might_bonus: 2
    tags: [Equipment]
  Piercing Light:
    codes: [SFD-023]
    type: spell
    domains: [fury]
    energy: 2
    power: 1
  Rell, Magnetic:
    codes: [SFD-024]
    type: unit
    supertype: champion
    domains: [fury]
    energy: 4
    might: 4
    tags: [Rell, Noxus]
  Rengar, Pouncing:
    codes: [SFD-025]
    type: unit
    supertype: champion
    domains: [fury]
    energy: 3
    power: 1
    might: 3
    tags: [Cat, Rengar, Ixtal]
  Rumble, Hotheaded:
    codes: [SFD-026, SFD-026a]
    type: unit
    supertype: champion
    domains: [fury]
    energy: 4
    might: 4
    tags: [Mech, Yordle, Rumble, Bandle City]
  Dunebreaker:
    codes: [SFD-027]
    type: unit
    domains: [fury]
    energy: 7
    power: 1
    might: 7
    tags: [The Void]
  Lucian, Gunslinger:
    codes: [SFD-028, SFD-028a]
    type: unit
    supertype: champion
    domains: [fury]
    energy: 3
    might: 2
    tags: [Lucian, Demacia, Sentinel]
  Rek'Sai, Breacher:
    codes: [SFD-029, SFD-029a]
    type: unit
    supertype: champion
    domains: [fury]
    energy: 3
    might: 3
    tags: [Rek'Sai, The Void]
  Skyfall of Areion:
    codes: [SFD-030]
    type: gear
    domains: [fury]
    energy: 3
    might_bonus: 2
    tags: [Equipment]
