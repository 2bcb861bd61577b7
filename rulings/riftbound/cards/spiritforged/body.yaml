game: riftbound
set: Spiritforged
cards:
  Buhru Captain:
    codes: [SFD-091]
    type: unit
    domains: [body]
    energy: 3
    power: 1
    might: 3
    tags: [Bilgewater]
  Combat Chef:
    codes: [SFD-092]
    type: unit
    domains: [body]
    energy: 5
    might: 5
    tags: [Demacia]
  Dauntless Vanguard:
    codes: [SFD-093]
    type: unit
    domains: [body]
    energy: 4
    power: 1
    might: 4
    tags: [Elite, Demacia]
  Direwing:
    codes: [SFD-094]
    type: unit
    domains: [body]
    energy: 7
    might: 7
    tags: [Dragon, Demacia]
  Doran's Blade:
    codes: [SFD-095]
    type: gear
    domains: [body]
    energy: 2
    might_bonus: 2
    tags: [Equipment]
    abilities:
      - equip: [pay: {power: 1}]
  Laurent Bladekeeper:
    codes: [SFD-096]
    type: unit
    domains: [body]
    energy: 3
    might: 3
    tags: [Demacia]
  Punch First:
    codes: [SFD-097]
    type: spell
    domains: [body]
    energy: 1
    power: 2
  Sea Monkey:
    codes: [SFD-098]
    type: unit
    domains: [body]
    energy: 2
    might: 2
    tags: [Pirate, Bilgewater]
  Veteran Poro:
    codes: [SFD-099, UNL-223]
    type: unit
    domains: [body]
    energy: 2
    might: 2
    tags: [Poro, Freljord]
  Yordle Explorer:
    codes: [SFD-100]
    type: unit
    domains: [body]
    energy: 4
    might: 4
    tags: [Yordle, Bandle City]
  Fae Dragon:
    codes: [SFD-101]
    type: unit
    domains: [body]
    energy: 7
    power: 1
    might: 7
    tags: [Fae, Dragon, Bandle City]
  Hexdrinker:
    codes: [SFD-102]
    type: gear
    domains: [body]
    energy: 2
    might_bonus: 1
    tags: [Equipment]
  Jaull-Fish:
    codes: [SFD-103]
    type: unit
    domains: [body]
    energy: 7
    power: 2
    might: 6
    tags: [Bilgewater]
  Petricite Monument:
    codes: [SFD-104]
    type: gear
    domains: [body]
    energy: 2
  Ruin Runner:
    codes: [SFD-105]
    type: unit
    domains: [body]
    energy: 6
    might: 5
    tags: [Shurima]
  Show of Strength:
    codes: [SFD-106]
    type: spell
    domains: [body]
    energy: 2
    power: 1
  Strike Down:
    codes: [SFD-107]
    type: spell
    domains: [body]
    energy: 3
    power: 1
  Warmog's Armor:
    codes: [SFD-108]
    type: gear
    domains: [body]
    energy: 1
    might_bonus: 1
    tags: [Equipment]
  Akshan, Mischievous:
    codes: [SFD-109]
    type: unit
    supertype: champion
    domains: [body]
    energy: 4
    might: 4
    tags: [Akshan, Shurima, Sentinel]
  Fiora, Peerless:
    codes: [SFD-110, SFD-110a]
    type: unit
    supertype: champion
    domains: [body]
    energy: 3
    power: 1
    might: 3
    tags: [Fiora, Demacia]
  Here to Help:
    codes: [SFD-111]
    type: spell
    domains: [body]
    energy: 2
    power: 1
  Kato the Arm:
    codes: [SFD-112]
    type: unit
    domains: [body]
    energy: 4
    power: 1
    might: 3
    tags: [Noxus]
  Lucian, Merciless:
    codes: [SFD-113, SFD-113a]
    type: unit
    supertype: champion
    domains: [body]
    energy: 3
    might: 3
    tags: [Lucian, Demacia, Sentinel]
  Marching Orders:
    codes: [SFD-114]
    type: spell
    domains: [body]
    energy: 3
  Trinity Force:
    codes: [SFD-115]
    type: gear
    domains: [body]
    energy: 4
    might_bonus: 2
    tags: [Equipment]
  Yone, Blademaster:
    codes: [SFD-116, SFD-233, RAD-181]
    type: unit
    supertype: champion
    domains: [body]
    energy: 5
    power: 1
    might: 5
    tags: [Yone, Ionia, Demon]
  Ancient Henge:
    codes: [SFD-117]
    type: gear
    domains: [body]
    energy: 2
    power: 1
  Boneshiver:
    codes: [SFD-118]
    type: gear
    domains: [body]
    energy: 3
    might_bonus: 2
    tags: [Equipment]
  Jax, Unrelenting:
    codes: [SFD-119, SFD-119a]
    type: unit
    supertype: champion
    domains: [body]
    energy: 4
    power: 1
    might: 3
    tags: [Jax, Icathia]
  Sivir, Ambitious:
    codes: [SFD-120, SFD-120a]
    type: unit
    supertype: champion
    domains: [body]
    energy: 6
    power: 3
    might: 7
    tags: [Sivir, Shurima]
