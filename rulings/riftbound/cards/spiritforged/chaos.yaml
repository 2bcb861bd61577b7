game: riftbound
set: Spiritforged
cards:
  Black Market Broker:
    codes: [SFD-121]
    type: unit
    domains: [chaos]
    energy: 3
    might: 3
    tags: [Zaun]
  Called Shot:
    codes: [SFD-122]
    type: spell
    domains: [chaos]
    energy: 0
    power: 1
  Corrupt Enforcer:
    codes: [SFD-123]
    type: unit
    domains: [chaos]
    energy: 3
    power: 1
    might: 4
    tags: [Piltover]
  Doran's Ring:
    codes: [SFD-124]
    type: gear
    domains: [chaos]
    energy: 1
    might_bonus: 1
    tags: [Equipment]
  Fae Porter:
    codes: [SFD-125]
    type: unit
    domains: [chaos]
    energy: 4
    might: 4
    tags: [Fae, Ionia]
  Loyal Pup:
    codes: [SFD-126]
    type: unit
    domains: [chaos]
    energy: 3
    might: 3
    tags: [Dog, Bandle City]
  Master Bingwen:
    codes: [SFD-127]
    type: unit
    domains: [chaos]
    energy: 6
    might: 6
    tags: [Ionia]
  Overzealous Fan:
    codes: [SFD-128]
    type: unit
    domains: [chaos]
    energy: 2
    might: 2
    tags: [Noxus]
  Temptation:
    codes: [SFD-129]
    type: spell
    domains: [chaos]
    energy: 2
  Treasure Hunter:
    codes: [SFD-130]
    type: unit
    domains: [chaos]
    energy: 2
    might: 1
    tags: [Shurima]
  Ancient Warmonger:
    codes: [SFD-131]
    type: unit
    domains: [chaos]
    energy: 5
    might: 4
    tags: [Spirit, Noxus]
  Beast Below:
    codes: [SFD-132]
    type: unit
    domains: [chaos]
    energy: 7
    power: 2
    might: 8
    tags: [Bilgewater]
  Boots of Swiftness:
    codes: [SFD-133]
    type: gear
    domains: [chaos]
    energy: 3
    might_bonus: 2
    tags: [Equipment]
  Cull:
    codes: [SFD-134]
    type: gear
    domains: [chaos]
    energy: 1
    might_bonus: 1
    tags: [Equipment]
  Factory Recall:
    codes: [SFD-135]
    type: spell
    domains: [chaos]
    energy: 1
  Hard Bargain:
    codes: [SFD-136]
    type: spell
    domains: [chaos]
    energy: 2
  Harpoon Squad:
    codes: [SFD-137]
    type: unit
    domains: [chaos]
    energy: 4
    might: 4
    tags: [Pirate, Bilgewater]
  Windsinger:
    codes: [SFD-138]
    type: unit
    domains: [chaos]
    energy: 2
    might: 1
    tags: [Ionia]
  Edge of Night:
    codes: [SFD-139]
    type: gear
    domains: [chaos]
    energy: 3
    might_bonus: 2
    tags: [Equipment]
  Fizz, Trickster:
    codes: [SFD-140]
    type: unit
    supertype: champion
    domains: [chaos]
    energy: 3
    power: 1
    might: 3
    tags: [Yordle, Fizz, Bilgewater]
  Irelia, Graceful:
    codes: [SFD-141, SFD-141a]
    type: unit
    supertype: champion
    domains: [chaos]
    energy: 4
    power: 1
    might: 4
    tags: [Irelia, Ionia]
  Jae Medarda:
    codes: [SFD-142]
    type: unit
    domains: [chaos]
    energy: 5
    power: 2
    might: 5
    tags: [Noxus]
  Sivir, Mercenary:
    codes: [SFD-143, SFD-143a]
    type: unit
    supertype: champion
    domains: [chaos]
    energy: 4
    power: 1
    might: 4
    tags: [Sivir, Shurima]
  Spirit Wheel:
    codes: [SFD-144]
    type: gear
    domains: [chaos]
    energy: 2
  Switcheroo:
    codes: [SFD-145]
    type: spell
    domains: [chaos]
    energy: 2
    power: 2
  Vex, Cheerless:
    codes: [SFD-146]
    type: unit
    supertype: champion
    domains: [chaos]
    energy: 5
    power: 1
    might: 5
    tags: [Yordle, Vex, Shadow Isles]
  Downwell:
    codes: [SFD-147]
    type: spell
    domains: [chaos]
    energy: 8
    power: 2
  Draven, Audacious:
    codes: [SFD-148, SFD-148a]
    type: unit
    supertype: champion
    domains: [chaos]
    energy: 6
    power: 1
    might: 6
    tags: [Draven, Noxus]
  Ezreal, Prodigy:
    codes: [SFD-149, SFD-149a, VEN-SP5]
    type: unit
    supertype: champion
    domains: [chaos]
    energy: 3
    power: 1
    might: 3
    tags: [Ezreal, Piltover]
  Last Rites:
    codes: [SFD-150]
    type: gear
    domains: [chaos]
    energy: 3
    might_bonus: 2
    tags: [Equipment]
