game: riftbound
set: Spiritforged
cards:
  Aspiring Engineer:
    codes: [SFD-061]
    type: unit
    domains: [mind]
    energy: 3
    power: 1
    might: 3
    tags: [Piltover]
  Bubble Bot:
    codes: [SFD-062]
    type: unit
    domains: [mind]
    energy: 3
    might: 3
    tags: [Mech, Yordle, Bandle City]
  Chemtech Cask:
    codes: [SFD-063]
    type: gear
    domains: [mind]
    energy: 1
  Cloth Armor:
    codes: [SFD-064]
    type: gear
    domains: [mind]
    energy: 1
    might_bonus: 0
    tags: [Equipment]
  Forecaster:
    codes: [SFD-065]
    type: unit
    domains: [mind]
    energy: 2
    might: 2
    tags: [Mech, Yordle, Bandle City]
  Frigid Touch:
    codes: [SFD-066]
    type: spell
    domains: [mind]
    energy: 2
  Frostcoat Cub:
    codes: [SFD-067]
    type: unit
    domains: [mind]
    energy: 3
    might: 3
    tags: [Dog, Freljord]
  Gearhead:
    codes: [SFD-068]
    type: unit
    domains: [mind]
    energy: 5
    might: 3
    tags: [Zaun]
  Plundering Poro:
    codes: [SFD-069, UNL-222]
    type: unit
    domains: [mind]
    energy: 2
    might: 2
    tags: [Poro, Pirate, Bilgewater]
  Wages of Pain:
    codes: [SFD-070]
    type: spell
    domains: [mind]
    energy: 3
  Breakneck Mech:
    codes: [SFD-071]
    type: unit
    domains: [mind]
    energy: 8
    power: 2
    might: 7
    tags: [Mech, Yordle, Bandle City]
  Dropboarder:
    codes: [SFD-072]
    type: unit
    domains: [mind]
    energy: 4
    might: 4
    tags: [Zaun]
  Experimental Hexplate:
    codes: [SFD-073]
    type: gear
    domains: [mind]
    energy: 1
    might_bonus: 1
    tags: [Equipment]
  Pickpocket:
    codes: [SFD-074]
    type: unit
    domains: [mind]
    energy: 3
    might: 3
    tags: [Zaun]
  Prize of Progress:
    codes: [SFD-075]
    type: unit
    domains: [mind]
    energy: 4
    power: 1
    might: 3
    tags: [Mech, Piltover]
  Production Surge:
    codes: [SFD-076]
    type: spell
    domains: [mind]
    energy: 4
    power: 1
  Rocket Barrage:
    codes: [SFD-077]
    type: spell
    domains: [mind]
    energy: 4
    power: 1
  Temporal Portal:
    codes: [SFD-078]
    type: gear
    domains: [mind]
    energy: 3
  Bard, Mercurial:
    codes: [SFD-079, SFD-228]
    type: unit
    supertype: champion
    domains: [mind]
    energy: 4
    power: 1
    might: 4
    tags: [Bard]
  Bellows Breath:
    codes: [SFD-080]
    type: spell
    domains: [mind]
    energy: 1
    power: 1
  Card Sharp:
    codes: [SFD-081]
    type: unit
    domains: [mind]
    energy: 3
    might: 3
    tags: [Bilgewater]
  Ezreal, Dashing:
    codes: [SFD-082, SFD-082a, RAD-180]
    type: unit
    supertype: champion
    domains: [mind]
    energy: 4
    power: 1
    might: 3
    tags: [Ezreal, Piltover]
  Hextech Anomaly:
    codes: [SFD-083]
    type: gear
    domains: [mind]
    energy: 3
    power: 1
  Jayce, Man of Progress:
    codes: [SFD-084, VEN-175]
    type: unit
    supertype: champion
    domains: [mind]
    energy: 4
    might: 4
    tags: [Jayce, Piltover]
  Ornn, Forge God:
    codes: [SFD-085, SFD-085a]
    type: unit
    supertype: champion
    domains: [mind]
    energy: 6
    might: 4
    tags: [Ornn, Freljord]
  World Atlas:
    codes: [SFD-086]
    type: gear
    domains: [mind]
    energy: 3
    might_bonus: 2
    tags: [Equipment]
  Premonition:
    codes: [SFD-087]
    type: spell
    domains: [mind]
    energy: 2
    power: 3
  Renata Glasc, Mastermind:
    codes: [SFD-088, SFD-088a]
    type: unit
    supertype: champion
    domains: [mind]
    energy: 5
    might: 4
    tags: [Renata Glasc, Zaun]
  Rumble, Scrapper:
    codes: [SFD-089, SFD-089a]
    type: unit
    supertype: champion
    domains: [mind]
    energy: 5
    power: 1
    might: 4
    tags: [Mech, Yordle, Rumble, Bandle City]
  The Zero Drive:
    codes: [SFD-090]
    type: gear
    domains: [mind]
    energy: 3
    might_bonus: 2
    tags: [Equipment]
