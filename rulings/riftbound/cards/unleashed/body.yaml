game: riftbound
set: Unleashed
cards:
  Concentrate:
    codes: [UNL-091]
    type: spell
    domains: [body]
    energy: 5
  Demacian Diplomat:
    codes: [UNL-092]
    type: unit
    domains: [body]
    energy: 2
    might: 2
    tags: [Demacia]
  Dragonsoul Sage:
    codes: [UNL-093]
    type: unit
    domains: [body]
    energy: 2
    might: 1
    tags: [Ionia]
  Gemhand Hunter:
    codes: [UNL-094]
    type: unit
    domains: [body]
    energy: 2
    might: 2
    tags: [Yordle, Mount Targon]
  Grim Resolve:
    codes: [UNL-095]
    type: spell
    domains: [body]
    energy: 2
  Hunter's Machete:
    codes: [UNL-096]
    type: gear
    domains: [body]
    energy: 3
    might_bonus: 2
    tags: [Equipment]
  Kinkou Initiate:
    codes: [UNL-097]
    type: unit
    domains: [body]
    energy: 3
    might: 3
    tags: [Ionia]
  Targonian Visionary:
    codes: [UNL-098]
    type: unit
    domains: [body]
    energy: 6
    might: 6
    tags: [Mount Targon]
  Towering Combatant:
    codes: [UNL-099]
    type: unit
    domains: [body]
    energy: 4
    might: 3
    tags: [Shurima]
  Voracious Gromp:
    codes: [UNL-100]
    type: unit
    domains: [body]
    energy: 5
    might: 5
    tags: [Freljord]
  Call to Battle:
    codes: [UNL-101]
    type: spell
    domains: [body]
    energy: 3
  Crowd Favorite:
    codes: [UNL-102]
    type: unit
    domains: [body]
    energy: 3
    might: 3
    tags: [Noxus]
  Disposal Order:
    codes: [UNL-103]
    type: spell
    domains: [body]
    energy: 2
  Gentle Gemdragon:
    codes: [UNL-104]
    type: unit
    domains: [body]
    energy: 8
    might: 8
    tags: [Dragon, Mount Targon]
  Imposing Challenger:
    codes: [UNL-105]
    type: unit
    domains: [body]
    energy: 5
    might: 5
    tags: [Ionia]
  Repulse:
    codes: [UNL-106]
    type: spell
    domains: [body]
    energy: 1
    power: 1
  Stare Down:
    codes: [UNL-107]
    type: spell
    domains: [body]
    energy: 2
  Wily Newtfish:
    codes: [UNL-108]
    type: unit
    domains: [body]
    energy: 4
    might: 4
    tags: [Bilgewater]
  Blood Rose:
    codes: [UNL-109]
    type: gear
    domains: [body]
    energy: 1
  Clash of Giants:
    codes: [UNL-110]
    type: spell
    domains: [body]
    energy: 6
    power: 2
  Determined Sentry:
    codes: [UNL-111]
    type: unit
    domains: [body]
    energy: 1
    might: 1
    tags: [Yordle, Bandle City]
  Irresistible Faefolk:
    codes: [UNL-112]
    type: unit
    domains: [body]
    energy: 2
    might: 1
    tags: [Fae, Ionia]
  Master Yi, Tempered:
    codes: [UNL-113, UNL-113a]
    type: unit
    supertype: champion
    domains: [body]
    energy: 4
    might: 4
    tags: [Master Yi, Ionia]
  Nidalee, Cat Form:
    codes: [UNL-114]
    type: unit
    supertype: champion
    domains: [body]
    energy: 3
    power: 1
    might: 4
    tags: [Cat, Ixtal, Nidalee]
  Nilah, Joyful Ascetic:
    codes: [UNL-115]
    type: unit
    supertype: champion
    domains: [body]
    energy: 3
    power: 1
    might: 4
    tags: [Nilah, Kathkan, Demon]
  Poppy, Paragon:
    codes: [UNL-116, UNL-116a]
    type: unit
    supertype: champion
    domains: [body]
    energy: 5
    might: 5
    tags: [Yordle, Demacia, Poppy]
  Arachnoid Horror:
    codes: [UNL-117]
    type: unit
    domains: [body]
    energy: 6
    power: 1
    might: 6
    tags: [Shadow Isles, Spider]
  Elder Dragon:
    codes: [UNL-118, UNL-118a]
    type: unit
    domains: [body]
    energy: 12
    power: 4
    might: 10
    tags: [Dragon, Demacia]
  Kha'Zix, Evolving Hunter:
    codes: [UNL-119, UNL-119a, VEN-180]
    type: unit
    supertype: champion
    domains: [body]
    energy: 5
    power: 1
    might: 5
    tags: [Kha'Zix, The Void]
  Rengar, Trophy Hunter:
    codes: [UNL-120, UNL-120a, VEN-179]
    type: unit
    supertype: champion
    domains: [body]
    energy: 5
    power: 1
    might: 6
    tags: [Cat, Rengar, Ixtal]
