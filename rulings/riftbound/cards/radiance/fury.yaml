# Riot's gallery has wrong types, domains and tags for this set. These follow the printed
# cards, as transcribed in github.com/GermanAbuArab/RiftCombo (data/gallery-fixes.json).
game: riftbound
set: Radiance
cards:
  Amateur Demolitionist:
    codes: [RAD-001]
    type: unit
    domains: [fury]
    energy: 2
    might: 1
    tags: [Bandle City, Yordle]
  Banner of Conquest:
    codes: [RAD-002]
    type: gear
    domains: [fury]
    energy: 1
    power: 1
  Bilgewater Tracker:
    codes: [RAD-003]
    type: unit
    domains: [fury]
    energy: 3
    might: 3
    tags: [Bilgewater]
  Brawl:
    codes: [RAD-004]
    type: spell
    domains: [fury]
    energy: 3
    power: 1
  Lingering Animus:
    codes: [RAD-005]
    type: unit
    domains: [fury]
    energy: 2
    might: 2
    tags: [Shadow Isles, Spirit]
  Scorched Earth:
    codes: [RAD-006]
    type: spell
    domains: [fury]
    energy: 4
    power: 1
  Rally for War:
    codes: [RAD-007]
    type: spell
    domains: [fury]
    energy: 3
    power: 1
  War Scout:
    codes: [RAD-008]
    type: unit
    domains: [fury]
    energy: 3
    might: 2
    tags: [Demacia, Yordle]
  Antagonistic Apparatus:
    codes: [RAD-009]
    type: unit
    domains: [fury]
    energy: 6
    power: 1
    might: 3
    tags: [Bandle City, Yordle, Mech]
  Forbidden Technique:
    codes: [RAD-010]
    type: spell
    domains: [fury]
    energy: 2
  Incorrigible Construct:
    codes: [RAD-011]
    type: unit
    domains: [fury]
    energy: 4
    might: 4
    tags: [Piltover, Mech]
  Runeblade Anvil:
    codes: [RAD-012]
    type: gear
    domains: [fury]
    energy: 1
  Lost to the Sands:
    codes: [RAD-013]
    type: spell
    domains: [fury]
    energy: 3
    power: 1
  Shimmering Swimmer:
    codes: [RAD-014]
    type: unit
    domains: [fury]
    energy: 3
    might: 3
    tags: [Bilgewater]
  Akali, Brash:
    codes: [RAD-015, RAD-SP2]
    type: unit
    supertype: champion
    domains: [fury]
    energy: 5
    power: 1
    might: 5
    tags: [Akali, Ionia]
  Coalesced Energy:
    codes: [RAD-016]
    type: unit
    domains: [fury]
    energy: 4
    power: 2
    might: 4
    tags: [Shurima]
  Detonation Amplifier:
    codes: [RAD-017]
    type: gear
    domains: [fury]
    energy: 4
    power: 1
  Drakehound Packmaster:
    codes: [RAD-018]
    type: unit
    domains: [fury]
    energy: 9
    power: 2
    might: 9
    tags: [Noxus]
  Firebrand Raider:
    codes: [RAD-019]
    type: unit
    domains: [fury]
    energy: 6
    power: 1
    might: 6
    tags: [Freljord]
  Mordekaiser, Twice Slain:
    codes: [RAD-020, RAD-020a]
    type: unit
    supertype: champion
    domains: [fury]
    energy: 7
    power: 1
    might: 5
    tags: [Mordekaiser, Noxus, Spirit]
  Ekko, Revolutionary:
    codes: [RAD-021, RAD-021a, RAD-177]
    type: unit
    supertype: champion
    domains: [fury]
    energy: 5
    power: 1
    might: 4
    tags: [Ekko, Zaun]
  Whirling Twirligig:
    codes: [RAD-022]
    type: gear
    domains: [fury]
    energy: 4
    power: 1
  Ziggs, Short-Fused:
    codes: [RAD-023, RAD-023a]
    type: unit
    supertype: champion
    domains: [fury]
    energy: 5
    power: 1
    might: 5
    tags: [Ziggs, Zaun, Yordle]
