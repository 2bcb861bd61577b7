game: riftbound
set: Unleashed
cards:
  Arena Kingpin:
    codes: [UNL-001]
    type: unit
    domains: [fury]
    energy: 5
    might: 3
    tags: [Yordle, Noxus]
  Inferna:
    codes: [UNL-002]
    type: unit
    domains: [fury]
    energy: 2
    might: 1
    tags: [Bilgewater]
  Mischievous Marai:
    codes: [UNL-003]
    type: unit
    domains: [fury]
    energy: 2
    might: 2
    tags: [Bilgewater]
  Prepared Neophyte:
    codes: [UNL-004]
    type: unit
    domains: [fury]
    energy: 3
    might: 1
    tags: [Shadow Isles]
  Revna the Lorekeeper:
    codes: [UNL-005]
    type: unit
    domains: [fury]
    energy: 7
    power: 1
    might: 7
    tags: [Freljord]
  Sharkling:
    codes: [UNL-006]
    type: unit
    domains: [fury]
    energy: 3
    might: 1
    tags: [Bilgewater]
  Smite:
    codes: [UNL-007]
    type: spell
    domains: [fury]
    energy: 2
    power: 1
  Towering Pairofant:
    codes: [UNL-008]
    type: unit
    domains: [fury]
    energy: 6
    might: 6
    tags: [Shurima]
  Upstage Comedy:
    codes: [UNL-009]
    type: spell
    domains: [fury]
    energy: 2
  Vault Breaker:
    codes: [UNL-010]
    type: spell
    domains: [fury]
    energy: 1
    power: 1
  Fresh Beans:
    codes: [UNL-011]
    type: gear
    domains: [fury]
    energy: 2
  Lord Broadmane:
    codes: [UNL-012]
    type: unit
    domains: [fury]
    energy: 5
    power: 1
    might: 5
    tags: [Noxus]
  Lotus Trap:
    codes: [UNL-013]
    type: spell
    domains: [fury]
    energy: 2
  Monster Harpoon:
    codes: [UNL-014]
    type: spell
    domains: [fury]
    energy: 1
    power: 1
  Right of Conquest:
    codes: [UNL-015]
    type: spell
    domains: [fury]
    energy: 3
    power: 1
  Scorchclaw:
    codes: [UNL-016]
    type: unit
    domains: [fury]
    energy: 3
    power: 1
    might: 3
    tags: [Dog, Noxus]
  Square Up:
    codes: [UNL-017]
    type: spell
    domains: [fury]
    energy: 4
  Yeti Brawler:
    codes: [UNL-018]
    type: unit
    domains: [fury]
    energy: 6
    might: 6
    tags: [Noxus]
  Blighted Battleaxe:
    codes: [UNL-019]
    type: gear
    domains: [fury]
    energy: 4
    might_bonus: 4
    tags: [Equipment]
  Dancing Grenade:
    codes: [UNL-020]
    type: spell
    domains: [fury]
    energy: 2
    power: 1
  Grim Apothecary:
    codes: [UNL-021]
    type: unit
    domains: [fury]
    energy: 3
    might: 3
    tags: [Noxus]
  Jhin, Murderous Artist:
    codes: [UNL-022, UNL-022a]
    type: unit
    supertype: champion
    domains: [fury]
    energy: 4
    power: 1
    might: 4
    tags: [Jhin, Ionia]
  Katarina, Reckless:
    codes: [UNL-023]
    type: unit
    supertype: champion
    domains: [fury]
    energy: 5
    power: 1
    might: 5
    tags: [Katarina, Noxus]
  Rengar, Unseen:
    codes: [UNL-024, UNL-024a]
    type: unit
    supertype: champion
    domains: [fury]
    energy: 4
    power: 1
    might: 4
    tags: [Cat, Rengar, Ixtal]
  Undying Legion:
    codes: [UNL-025]
    type: unit
    domains: [fury]
    energy: 3
    might: 3
    tags: [Spirit, Shadow Isles]
  Xerath, Freed:
    codes: [UNL-026]
    type: unit
    supertype: champion
    domains: [fury]
    energy: 5
    might: 5
    tags: [Shurima, Xerath]
  Inviolus Vox:
    codes: [UNL-027]
    type: unit
    domains: [fury]
    energy: 8
    power: 2
    might: 8
    tags: [Dragon, Mount Targon]
  Pyke, Dockside Butcher:
    codes: [UNL-028, UNL-028a]
    type: unit
    supertype: champion
    domains: [fury]
    energy: 3
    might: 2
    tags: [Pyke, Bilgewater]
  Red Brambleback:
    codes: [UNL-029, UNL-029a]
    type: unit
    domains: [fury]
    energy: 4
    power: 1
    might: 4
    tags: [Ionia]
  Vi, Hotheaded:
    codes: [UNL-030, UNL-030a]
    type: unit
    supertype: champion
    domains: [fury]
    energy: 4
    might: 3
    tags: [Vi, Zaun]
