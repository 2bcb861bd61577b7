# Riot's gallery has wrong types, domains and tags for this set. These follow the printed
# cards, as transcribed in github.com/GermanAbuArab/RiftCombo (data/gallery-fixes.json).
game: riftbound
set: Radiance
cards:
  Blossoming Dreamroot:
    codes: [RAD-024]
    type: gear
    domains: [calm]
    energy: 2
  Consult the Heavens:
    codes: [RAD-025]
    type: spell
    domains: [calm]
    energy: 1
  Entrenched Boar:
    codes: [RAD-026]
    type: unit
    domains: [calm]
    energy: 2
    might: 2
    tags: [Freljord]
  Iridescent Avian:
    codes: [RAD-027]
    type: unit
    domains: [calm]
    energy: 3
    might: 3
    tags: [Ixtal, Bird]
  Ki Burst:
    codes: [RAD-028]
    type: spell
    domains: [calm]
    energy: 1
  Life from Stone:
    codes: [RAD-029]
    type: spell
    domains: [calm]
    energy: 1
  Sanctum Conservator:
    codes: [RAD-030]
    type: unit
    domains: [calm]
    energy: 5
    might: 5
    tags: [Shurima]
  Stoic Ferryman:
    codes: [RAD-031]
    type: unit
    domains: [calm]
    energy: 4
    might: 2
    tags: [Bilgewater, Sentinel]
  Battle Preparations:
    codes: [RAD-032]
    type: spell
    domains: [calm]
    energy: 2
  "Command: Attack":
    codes: [RAD-033]
    type: spell
    domains: [calm]
    energy: 1
    power: 1
  Hunker Down:
    codes: [RAD-034]
    type: spell
    domains: [calm]
    energy: 1
  Invigorating Bloom:
    codes: [RAD-035]
    type: gear
    domains: [calm]
    energy: 3
  Storm Raptor:
    codes: [RAD-036]
    type: unit
    domains: [calm]
    energy: 6
    might: 6
    tags: [Freljord, Bird]
  Watchful Curator:
    codes: [RAD-037]
    type: unit
    domains: [calm]
    energy: 3
    power: 1
    might: 4
    tags: [Piltover]
  Ahri, Confident:
    codes: [RAD-038, RAD-SP1]
    type: unit
    supertype: champion
    domains: [calm]
    energy: 4
    power: 1
    might: 4
    tags: [Ahri, Ionia]
  Ephemeral Ward:
    codes: [RAD-039]
    type: gear
    domains: [calm]
    energy: 4
    power: 2
  Heartening Soul:
    codes: [RAD-040]
    type: unit
    domains: [calm]
    energy: 7
    power: 1
    might: 7
    tags: [Shadow Isles, Spirit]
  Hush:
    codes: [RAD-041]
    type: spell
    domains: [calm]
    energy: 1
    power: 2
  Orianna, Exquisite:
    codes: [RAD-042, RAD-042a]
    type: unit
    supertype: champion
    domains: [calm]
    energy: 3
    might: 4
    tags: [Orianna, Piltover]
  Riven, Broken Blade:
    codes: [RAD-043, RAD-043a]
    type: unit
    supertype: champion
    domains: [calm]
    energy: 4
    might: 4
    tags: [Riven, Noxus]
  Hunting Blind:
    codes: [RAD-044]
    type: gear
    domains: [calm]
    energy: 4
    power: 2
  K'Sante, Dauntless:
    codes: [RAD-045, RAD-045a]
    type: unit
    supertype: champion
    domains: [calm]
    energy: 4
    power: 1
    might: 4
    tags: [K'Sante, Shurima]
  Resplendent Rostrum:
    codes: [RAD-046]
    type: gear
    domains: [calm]
    energy: 8
    power: 1
