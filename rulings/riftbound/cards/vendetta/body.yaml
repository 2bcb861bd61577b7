game: riftbound
set: Vendetta
cards:
  Brutal Hunter:
    codes: [VEN-070]
    type: unit
    domains: [body]
    energy: 3
    power: 1
    might: 4
    tags: [Noxus]
  Fretful Feline:
    codes: [VEN-071]
    type: unit
    domains: [body]
    energy: 6
    might: 5
    tags: [Cat, Piltover]
  Guttural Roar:
    codes: [VEN-072]
    type: spell
    domains: [body]
    energy: 2
  Jagged Cutlass:
    codes: [VEN-073]
    type: gear
    domains: [body]
    energy: 3
    might_bonus: 2
    tags: [Equipment]
  Legion Marauder:
    codes: [VEN-074]
    type: unit
    domains: [body]
    energy: 2
    might: 2
    tags: [Trifarian, Noxus]
  Platewyrm Egg:
    codes: [VEN-075]
    type: gear
    domains: [body]
    energy: 3
  Repair Specialist:
    codes: [VEN-076]
    type: unit
    domains: [body]
    energy: 3
    might: 3
    tags: [Zaun]
  Tools of Empire:
    codes: [VEN-077]
    type: gear
    domains: [body]
    energy: 4
  Baccai Witherclaw:
    codes: [VEN-078]
    type: unit
    domains: [body]
    energy: 4
    might: 4
    tags: [Shurima]
  Dame the Despoiler:
    codes: [VEN-079]
    type: unit
    domains: [body]
    energy: 5
    might: 5
    tags: [Noxus]
  Noxian Demolitionist:
    codes: [VEN-080]
    type: unit
    domains: [body]
    energy: 2
    might: 1
    tags: [Noxus]
  Onslaught:
    codes: [VEN-081]
    type: spell
    domains: [body]
    energy: 4
  Profiteer:
    codes: [VEN-082]
    type: unit
    domains: [body]
    energy: 4
    might: 4
    tags: [Shurima]
  Rampage:
    codes: [VEN-083]
    type: spell
    domains: [body]
    energy: 3
  Ambessa, The Wolf:
    codes: [VEN-084, VEN-084a]
    type: unit
    supertype: champion
    domains: [body]
    energy: 4
    might: 4
    tags: [Noxus, Ambessa]
  Decree of Strength:
    codes: [VEN-085]
    type: spell
    domains: [body]
    energy: 1
  Gangplank, Naval:
    codes: [VEN-086, VEN-181]
    type: unit
    supertype: champion
    domains: [body]
    energy: 6
    might: 6
    tags: [Bilgewater, Gangplank]
  Hextech Disc:
    codes: [VEN-087]
    type: gear
    domains: [body]
    energy: 4
    power: 1
  Jayce, Hammer in Hand:
    codes: [VEN-088, VEN-088a]
    type: unit
    supertype: champion
    domains: [body]
    energy: 4
    power: 1
    might: 5
    tags: [Jayce, Piltover]
  Wild Claw:
    codes: [VEN-089]
    type: spell
    domains: [body]
    energy: 7
    power: 1
  Cataclysmic Duel:
    codes: [VEN-090]
    type: spell
    domains: [body]
    energy: 8
    power: 3
  Corrupted Dragon:
    codes: [VEN-091]
    type: unit
    domains: [body]
    energy: 10
    power: 2
    might: 10
    tags: [Dragon, Shadow Isles]
  Renekton, Brute:
    codes: [VEN-092, VEN-092a, VEN-177]
    type: unit
    supertype: champion
    domains: [body]
    energy: 5
    might: 4
    tags: [Shurima, Renekton]
