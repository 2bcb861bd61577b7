game: riftbound
set: Spiritforged
cards:
  Bonds of Strength:
    codes: [SFD-151]
    type: spell
    domains: [order]
    energy: 2
  Eminent Benefactor:
    codes: [SFD-152]
    type: unit
    domains: [order]
    energy: 6
    might: 5
    tags: [Piltover]
  Eye of the Herald:
    codes: [SFD-153]
    type: gear
    domains: [order]
    energy: 1
    might_bonus: 0
    tags: [Equipment]
  Guards!:
    codes: [SFD-154]
    type: spell
    domains: [order]
    energy: 3
  Honest Broker:
    codes: [SFD-155]
    type: unit
    domains: [order]
    energy: 2
    might: 2
    tags: [Ionia]
  Laurent Duelist:
    codes: [SFD-156]
    type: unit
    domains: [order]
    energy: 4
    might: 3
    tags: [Demacia]
  Royal Guard:
    codes: [SFD-157]
    type: unit
    domains: [order]
    energy: 4
    might: 2
    tags: [Shurima]
  Sandshifter:
    codes: [SFD-158]
    type: unit
    domains: [order]
    energy: 5
    power: 2
    might: 6
    tags: [Shurima]
  Trusty Ramhound:
    codes: [SFD-159]
    type: unit
    domains: [order]
    energy: 2
    might: 2
    tags: [Dog, Elite, Demacia]
  Zaun Punk:
    codes: [SFD-160]
    type: unit
    domains: [order]
    energy: 3
    might: 3
    tags: [Zaun]
  B.F. Sword:
    codes: [SFD-161]
    type: gear
    domains: [order]
    energy: 4
    might_bonus: 3
    tags: [Equipment]
  Blood Money:
    codes: [SFD-162]
    type: spell
    domains: [order]
    energy: 2
  Deathgrip:
    codes: [SFD-163]
    type: spell
    domains: [order]
    energy: 2
  Drag Under:
    codes: [SFD-164]
    type: spell
    domains: [order]
    energy: 5
    power: 1
  Glasc Mixologist:
    codes: [SFD-165]
    type: unit
    domains: [order]
    energy: 5
    power: 1
    might: 5
    tags: [Zaun]
  Rally the Troops:
    codes: [SFD-166]
    type: spell
    domains: [order]
    energy: 2
  Unsung Hero:
    codes: [SFD-167]
    type: unit
    domains: [order]
    energy: 2
    might: 2
    tags: [Elite, Demacia]
  Vanguard Armory:
    codes: [SFD-168]
    type: gear
    domains: [order]
    energy: 7
    power: 1
  Altar of Memories:
    codes: [SFD-169]
    type: gear
    domains: [order]
    energy: 2
  Rek'Sai, Swarm Queen:
    codes: [SFD-170, SFD-170a]
    type: unit
    supertype: champion
    domains: [order]
    energy: 5
    power: 1
    might: 5
    tags: [Rek'Sai, The Void]
  Renata Glasc, Industrialist:
    codes: [SFD-171, SFD-171a]
    type: unit
    supertype: champion
    domains: [order]
    energy: 4
    power: 1
    might: 4
    tags: [Renata Glasc, Zaun]
  Sacred Shears:
    codes: [SFD-172]
    type: gear
    domains: [order]
    energy: 2
    power: 1
    might_bonus: 1
    tags: [Equipment]
  Soraka, Wanderer:
    codes: [SFD-173, SFD-239]
    type: unit
    supertype: champion
    domains: [order]
    energy: 4
    power: 1
    might: 4
    tags: [Soraka, Mount Targon]
  Trove Golem:
    codes: [SFD-174]
    type: unit
    domains: [order]
    energy: 8
    power: 2
    might: 9
    tags: [Freljord]
  Undertitan:
    codes: [SFD-175]
    type: unit
    domains: [order]
    energy: 6
    power: 1
    might: 5
    tags: [The Void]
  Xin Zhao, Vigilant:
    codes: [SFD-176]
    type: unit
    supertype: champion
    domains: [order]
    energy: 3
    power: 1
    might: 4
    tags: [Demacia, Xin Zhao]
  Azir, Sovereign:
    codes: [SFD-177, SFD-177a]
    type: unit
    supertype: champion
    domains: [order]
    energy: 4
    might: 4
    tags: [Bird, Azir, Shurima]
  Blade of the Ruined King:
    codes: [SFD-178]
    type: gear
    domains: [order]
    energy: 3
    power: 1
    might_bonus: 4
    tags: [Equipment]
  Corina Veraza:
    codes: [SFD-179]
    type: unit
    domains: [order]
    energy: 7
    power: 1
    might: 6
    tags: [Zaun]
  Fiora, Worthy:
    codes: [SFD-180, SFD-180a]
    type: unit
    supertype: champion
    domains: [order]
    energy: 3
    might: 3
    tags: [Fiora, Demacia]
