game: riftbound
set: Vendetta
cards:
  Kinkou Lifeblade:
    codes: [VEN-093]
    type: unit
    domains: [chaos]
    energy: 4
    might: 4
    tags: [Ionia]
  Mask Mother:
    codes: [VEN-094]
    type: unit
    domains: [chaos]
    energy: 3
    might: 3
    tags: [Spirit, Shadow Isles]
  Shadow Order Disciple:
    codes: [VEN-095]
    type: unit
    domains: [chaos]
    energy: 2
    might: 2
    tags: [Ionia]
  Shadowblade Lurker:
    codes: [VEN-096]
    type: unit
    domains: [chaos]
    energy: 5
    might: 5
    tags: [Ionia]
  Spiderling:
    codes: [VEN-097]
    type: unit
    domains: [chaos]
    energy: 3
    might: 1
    tags: [Shadow Isles, Spider]
  Stargazer:
    codes: [VEN-098]
    type: unit
    domains: [chaos]
    energy: 5
    might: 4
    tags: [Mount Targon]
  Tornado Warrior:
    codes: [VEN-099]
    type: unit
    domains: [chaos]
    energy: 3
    might: 3
    tags: [Yordle, Bandle City]
  Up from the Deep:
    codes: [VEN-100]
    type: spell
    domains: [chaos]
    energy: 3
  Gust Monk:
    codes: [VEN-101]
    type: unit
    domains: [chaos]
    energy: 2
    might: 2
    tags: [Yordle, Bandle City]
  Ravenbloom Prefect:
    codes: [VEN-102]
    type: unit
    domains: [chaos]
    energy: 3
    might: 3
    tags: [Noxus]
  Shadows of the Past:
    codes: [VEN-103]
    type: spell
    domains: [chaos]
    energy: 3
    power: 1
  Tail-Cloaked Matriarch:
    codes: [VEN-104]
    type: unit
    domains: [chaos]
    energy: 4
    might: 4
    tags: [Ionia]
  Twilight Step:
    codes: [VEN-105]
    type: spell
    domains: [chaos]
    energy: 2
    power: 1
  Wind and Ghosts:
    codes: [VEN-106]
    type: spell
    domains: [chaos]
    energy: 3
    power: 1
  Decree of Discord:
    codes: [VEN-107]
    type: spell
    domains: [chaos]
    energy: 1
    power: 1
  Forgotten Relic:
    codes: [VEN-108]
    type: gear
    domains: [chaos]
    energy: 5
  Illaoi, Prophet of the Great Kraken:
    codes: [VEN-109, VEN-182]
    type: unit
    supertype: champion
    domains: [chaos]
    energy: 6
    might: 4
    tags: [Bilgewater, Illaoi]
  Mel, Defiant Soul:
    codes: [VEN-110, VEN-110a, VEN-188]
    type: unit
    supertype: champion
    domains: [chaos]
    energy: 5
    might: 4
    tags: [Noxus, Mel]
  Minah Swiftfoot:
    codes: [VEN-111]
    type: unit
    domains: [chaos]
    energy: 6
    power: 1
    might: 6
    tags: [Ionia]
  Zed, Without a Sound:
    codes: [VEN-112, VEN-112a]
    type: unit
    supertype: champion
    domains: [chaos]
    energy: 5
    might: 5
    tags: [Ionia, Zed]
  Kennen, Storm of Shuriken:
    codes: [VEN-113, VEN-113a]
    type: unit
    supertype: champion
    domains: [chaos]
    energy: 3
    power: 1
    might: 4
    tags: [Yordle, Kennen, Ionia]
  Kharox:
    codes: [VEN-114]
    type: unit
    domains: [chaos]
    energy: 6
    might: 5
    tags: [Spirit, Shadow Isles]
  Ocean Drake:
    codes: [VEN-115]
    type: unit
    domains: [chaos]
    energy: 8
    power: 2
    might: 7
    tags: [Dragon, Ionia]
