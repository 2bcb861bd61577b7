game: riftbound
set: Unleashed
cards:
  Downstage Dramatics:
    codes: [UNL-061]
    type: spell
    domains: [mind]
    energy: 2
  Dramatic Visionary:
    codes: [UNL-062]
    type: unit
    domains: [mind]
    energy: 4
    might: 4
    tags: [Ionia]
  Eclipse:
    codes: [UNL-063]
    type: spell
    domains: [mind]
    energy: 3
  Fate Weaver:
    codes: [UNL-064]
    type: unit
    domains: [mind]
    energy: 5
    might: 4
    tags: [Ionia]
  Icevale Archer:
    codes: [UNL-065]
    type: unit
    domains: [mind]
    energy: 2
    might: 2
    tags: [Freljord]
  Moonlight Affliction:
    codes: [UNL-066]
    type: spell
    domains: [mind]
    energy: 7
  Ruined Rex:
    codes: [UNL-067]
    type: unit
    domains: [mind]
    energy: 6
    power: 1
    might: 6
    tags: [Bilgewater]
  Spectral Centaur:
    codes: [UNL-068]
    type: unit
    domains: [mind]
    energy: 6
    might: 5
    tags: [Spirit, Shadow Isles]
  Sprite Burst:
    codes: [UNL-069]
    type: spell
    domains: [mind]
    energy: 5
  Turn to Dust:
    codes: [UNL-070]
    type: spell
    domains: [mind]
    energy: 2
  Chakram Dancer:
    codes: [UNL-071]
    type: unit
    domains: [mind]
    energy: 3
    might: 3
    tags: [Bilgewater]
  Crescent Strike:
    codes: [UNL-072]
    type: spell
    domains: [mind]
    energy: 3
    power: 1
  Deadly Flourish:
    codes: [UNL-073]
    type: spell
    domains: [mind]
    energy: 4
  Frigid Jewel:
    codes: [UNL-074]
    type: gear
    domains: [mind]
    energy: 2
  Gustwalker:
    codes: [UNL-075]
    type: unit
    domains: [mind]
    energy: 3
    power: 1
    might: 3
    tags: [Dog, Ionia]
  Petal Pixie:
    codes: [UNL-076]
    type: unit
    domains: [mind]
    energy: 2
    might: 2
    tags: [Fae, Ionia]
  Soul Shepherd:
    codes: [UNL-077]
    type: unit
    domains: [mind]
    energy: 5
    might: 3
    tags: [Shadow Isles]
  Sprite Fountain:
    codes: [UNL-078]
    type: gear
    domains: [mind]
    energy: 2
    power: 1
  Diana, Lunari:
    codes: [UNL-079, UNL-079a]
    type: unit
    supertype: champion
    domains: [mind]
    energy: 3
    might: 3
    tags: [Diana, Mount Targon]
  Hwei, Brooding Painter:
    codes: [UNL-080]
    type: unit
    supertype: champion
    domains: [mind]
    energy: 5
    power: 1
    might: 5
    tags: [Ionia, Hwei]
  Keeper of Masks:
    codes: [UNL-081]
    type: unit
    domains: [mind]
    energy: 2
    might: 1
    tags: [Ionia]
  Lillia, Fae Fawn:
    codes: [UNL-082, UNL-082a]
    type: unit
    supertype: champion
    domains: [mind]
    energy: 3
    might: 3
    tags: [Fae, Lillia, Ionia]
  Smoke and Mirrors:
    codes: [UNL-083]
    type: spell
    domains: [mind]
    energy: 2
  Sprite Queen:
    codes: [UNL-084]
    type: unit
    domains: [mind]
    energy: 7
    power: 1
    might: 6
    tags: [Fae, Ionia]
  Sumpworks Map:
    codes: [UNL-085]
    type: gear
    domains: [mind]
    energy: 2
  Zilean, Time Mage:
    codes: [UNL-086]
    type: unit
    supertype: champion
    domains: [mind]
    energy: 5
    power: 1
    might: 5
    tags: [Icathia, Zilean]
  Blue Sentinel:
    codes: [UNL-087, UNL-087a]
    type: unit
    domains: [mind]
    energy: 4
    power: 1
    might: 4
    tags: [Mount Targon]
  Gutter Palace:
    codes: [UNL-088]
    type: gear
    domains: [mind]
    energy: 4
  Jhin, Meticulous Killer:
    codes: [UNL-089, UNL-089a]
    type: unit
    supertype: champion
    domains: [mind]
    energy: 4
    might: 4
    tags: [Jhin, Ionia]
  LeBlanc, Everywhere at Once:
    codes: [UNL-090, UNL-090a]
    type: unit
    supertype: champion
    domains: [mind]
    energy: 4
    might: 4
    tags: [Noxus, LeBlanc]
