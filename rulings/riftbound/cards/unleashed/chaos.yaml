game: riftbound
set: Unleashed
cards:
  Bewitching Spirit:
    codes: [UNL-121]
    type: unit
    domains: [chaos]
    energy: 3
    might: 2
    tags: [Spirit, Shadow Isles]
  Crescent Guardian:
    codes: [UNL-122]
    type: unit
    domains: [chaos]
    energy: 4
    might: 4
    tags: [Mount Targon]
  Evershade Stalker:
    codes: [UNL-123]
    type: unit
    domains: [chaos]
    energy: 3
    might: 3
    tags: [Shadow Isles]
  Isolate:
    codes: [UNL-124]
    type: spell
    domains: [chaos]
    energy: 2
  Lunar Boon:
    codes: [UNL-125]
    type: spell
    domains: [chaos]
    energy: 3
  Megatusk:
    codes: [UNL-126]
    type: unit
    domains: [chaos]
    energy: 6
    might: 6
    tags: [Bilgewater]
  Mister Root:
    codes: [UNL-127]
    type: unit
    domains: [chaos]
    energy: 2
    might: 1
    tags: [Fae, Ionia]
  Star-Crossed:
    codes: [UNL-128]
    type: spell
    domains: [chaos]
    energy: 3
    power: 1
  Vicious Snapjaws:
    codes: [UNL-129]
    type: unit
    domains: [chaos]
    energy: 5
    might: 5
    tags: [Bilgewater]
  Walking Roost:
    codes: [UNL-130]
    type: unit
    domains: [chaos]
    energy: 5
    might: 6
    tags: [Shadow Isles]
  Abandon:
    codes: [UNL-131]
    type: spell
    domains: [chaos]
    energy: 2
  Angler Beast:
    codes: [UNL-132]
    type: unit
    domains: [chaos]
    energy: 5
    power: 1
    might: 5
    tags: [Bilgewater]
  Blast Cone:
    codes: [UNL-133]
    type: gear
    domains: [chaos]
    energy: 4
    power: 1
  Existential Dread:
    codes: [UNL-134]
    type: spell
    domains: [chaos]
    energy: 1
    power: 1
  Insightful Investigator:
    codes: [UNL-135]
    type: unit
    domains: [chaos]
    energy: 3
    might: 3
    tags: [Piltover]
  Scryer's Bloom:
    codes: [UNL-136]
    type: gear
    domains: [chaos]
    energy: 1
  Sinister Poro:
    codes: [UNL-137]
    type: unit
    domains: [chaos]
    energy: 2
    power: 1
    might: 1
    tags: [Poro, Shadow Isles]
  The List:
    codes: [UNL-138]
    type: gear
    domains: [chaos]
    energy: 1
  Bone Skewer:
    codes: [UNL-139]
    type: spell
    domains: [chaos]
    energy: 2
    power: 1
  Conscription:
    codes: [UNL-140]
    type: spell
    domains: [chaos]
    energy: 5
    power: 2
  Evelynn, Entrancing:
    codes: [UNL-141]
    type: unit
    supertype: champion
    domains: [chaos]
    energy: 2
    might: 2
    tags: [Evelynn, Demon]
  Heedless Resurrection:
    codes: [UNL-142]
    type: spell
    domains: [chaos]
    energy: 2
    power: 1
  Kha'Zix, Mutating Horror:
    codes: [UNL-143, UNL-143a]
    type: unit
    supertype: champion
    domains: [chaos]
    energy: 4
    power: 1
    might: 4
    tags: [Kha'Zix, The Void]
  Maduli the Gatekeeper:
    codes: [UNL-144]
    type: unit
    domains: [chaos]
    energy: 7
    power: 1
    might: 6
    tags: [Bandle City]
  Pyke, Returned:
    codes: [UNL-145, UNL-145a]
    type: unit
    supertype: champion
    domains: [chaos]
    energy: 3
    might: 3
    tags: [Pyke, Bilgewater]
  Syndra, Transcendent:
    codes: [UNL-146]
    type: unit
    supertype: champion
    domains: [chaos]
    energy: 6
    power: 1
    might: 6
    tags: [Ionia, Syndra]
  Baron Nashor:
    codes: [UNL-147, UNL-147a, UNL-238]
    type: unit
    domains: [chaos]
    energy: 10
    power: 3
    might: 12
    tags: [The Void]
  Cursed Sarcophagus:
    codes: [UNL-148]
    type: gear
    domains: [chaos]
    energy: 4
    power: 1
  Diana, No Longer Human:
    codes: [UNL-149, UNL-149a, VEN-183]
    type: unit
    supertype: champion
    domains: [chaos]
    energy: 4
    power: 1
    might: 3
    tags: [Diana, Mount Targon]
  Vex, Apathetic:
    codes: [UNL-150, UNL-150a]
    type: unit
    supertype: champion
    domains: [chaos]
    energy: 4
    might: 4
    tags: [Yordle, Vex, Shadow Isles]
