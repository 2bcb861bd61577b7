Kinkou Lifeblade:
  it is empowered for its cost, and only once:
    A: {base: [Kinkou Lifeblade as unit], runes: [{card: chaos, count: 2}]}
    sequence:
      - do: A activates unit
        expect: {unit: {empowered: false, might: 4}, A: {ready_runes: 0, runes: 2}}
      - do: resolve
        expect: {unit: {empowered: true, might: 5}}
      - refused: A activates unit
        because: forbidden
  Empowered, it has Ganking:
    A: {left: [{card: Kinkou Lifeblade, as: unit, empowered: true}]}
    sequence:
      - do: A moves unit to right
        expect: {unit: {at: right}}

Mask Mother:
  discarded, it gives +2 for 1 Energy:
    A: {hand: [Mask Mother], base: [Punching Poro as poro], runes: [chaos]}
    sequence:
      - choices: [A accepts for Mask Mother]
        do: [A activates poro, settle]
        expect: {poro: {might: 5}, A: {ready_runes: 0}}

Shadow Order Disciple:
  it burns 1 up front for +1:
    A: {base: [Shadow Order Disciple as disciple]}
    sequence:
      - choices: [A accepts for disciple]
        do: A moves disciple to left
        expect: {A: {trash: 1}, disciple: {might: 2}}
      - do: resolve
        expect: {disciple: {might: 3}}

Shadowblade Lurker:
  played from the trash, only the other copy takes 2 off:
    A:
      base: [Endless Riches]
      trash: [Shadowblade Lurker as lurker, Shadowblade Lurker]
      runes: [{card: chaos, count: 5}]
    sequence:
      - do: A plays lurker
        expect: {A: {ready_runes: 2}}

Spiderling:
  each other Spiderling there adds 1:
    A:
      hand: [Spiderling as late]
      left: [Spiderling as early, {might: 1}]
      base: [Spiderling as home]
    sequence:
      - do: [A hides late at left, A ends the turn, B ends the turn]
        expect: {early: {might: 1}}
      - do: A plays late
        expect: {early: {might: 2}, late: {might: 2}, home: {might: 1}}

Stargazer:
  Flow from the trash costs 2 less but at least 1, and the hand is unaffected:
    A:
      base: [Stargazer]
      trash: [Onslaught, Dredge Up as old]
      hand: [Dredge Up as fresh]
      runes: [{card: mind, count: 6}]
    sequence:
      - do: [A plays Onslaught on Stargazer, resolve]
        expect: {A: {ready_runes: 4}}
      - do: [A plays old, resolve]
        expect: {A: {ready_runes: 3}}
      - do: A plays fresh
        expect: {A: {ready_runes: 1}}

Tornado Warrior:
  from facedown it empowers something there until the turn ends:
    A: {left: [{might: 1, as: ally}], hand: [Tornado Warrior as warrior]}
    sequence:
      - do: [A hides warrior at left, A ends the turn, B ends the turn]
      - do: [A plays warrior on ally, resolve]
        expect: {ally: {empowered: true}}
      - do: [A ends the turn, settle]
        expect: {ally: {empowered: false}}
  from hand it does not trigger:
    A: {hand: [Tornado Warrior]}
    sequence:
      - do: A plays Tornado Warrior
        expect: {game: {chain: 0}}

Up from the Deep:
  it makes two Tentacles:
    A: {hand: [Up from the Deep]}
    sequence:
      - do: [A plays Up from the Deep, settle]
        expect: {A: {units: 2}, new Tentacle: {might: 1}, Up from the Deep: {at: trash}}
  from the trash it takes its Flow cost, and is banished:
    A: {trash: [Up from the Deep], runes: [{card: chaos, count: 3}]}
    sequence:
      - do: A plays Up from the Deep
        expect: {A: {ready_runes: 0, runes: 3}}
      - do: settle
        expect: {Up from the Deep: {at: banishment}}

Gust Monk:
  paid for, it banishes from any trash to give Assault 2:
    A: {hand: [Gust Monk], base: [{might: 1, as: ally}]}
    B: {trash: [Cleave], left: [{might: 1}]}
    sequence:
      - do: A plays Gust Monk on ally with additional cost
        expect: {Cleave: {at: banishment}}
      - do: [resolve, A moves ally to left]
        expect: {ally: {might: 3}}
  unpaid, it does not trigger:
    A: {hand: [Gust Monk], trash: [Cleave]}
    sequence:
      - do: A plays Gust Monk
        expect: {game: {chain: 0}}

Ravenbloom Prefect:
  it banishes itself to banish an opponent's new gear:
    A: {hand: [Seal of Rage as seal], base: [Ravenbloom Prefect as own]}
    B: {base: [Ravenbloom Prefect as prefect]}
    sequence:
      - choices: [B accepts for prefect]
        do: A plays seal
        expect: {prefect: {at: banishment}, game: {chain: 1}}
      - do: resolve
        expect: {seal: {at: banishment}}

Shadows of the Past:
  it returns units from either trash:
    A: {hand: [Shadows of the Past], trash: [Cloud Drake as mine]}
    B: {trash: [Cloud Drake as theirs]}
    sequence:
      - do: [A plays Shadows of the Past on mine and theirs, resolve]
        expect: {A: {hand: 1}, B: {hand: 1}}

Tail-Cloaked Matriarch:
  it is empowered for its cost, and only once:
    A: {base: [Tail-Cloaked Matriarch as unit], runes: [{card: chaos, count: 2}]}
    sequence:
      - do: A activates unit
        expect: {unit: {empowered: false, might: 4}, A: {ready_runes: 0, runes: 1}}
      - do: resolve
        expect: {unit: {empowered: true, might: 4}}
      - do: settle
      - refused: A activates unit
        because: forbidden
  becoming Empowered plays a cheap unit from the trash to base for nothing:
    A:
      left: [Tail-Cloaked Matriarch as matriarch]
      trash: [Brutal Hunter as cheap, Cloud Drake as dear]
      runes: [chaos, chaos]
    sequence:
      - choices: [A accepts for matriarch]
        do: [A activates matriarch, settle]
        expect: {cheap: {at: base}, dear: {at: trash}}

Twilight Step:
  it moves a small unit:
    A: {hand: [Twilight Step], base: [{might: 2, as: ally}]}
    sequence:
      - do: [A plays Twilight Step on ally to left, settle]
        expect: {ally: {at: left}, Twilight Step: {at: trash}}
  from the trash it takes its Flow cost, and is banished:
    A: {trash: [Twilight Step], runes: [{card: chaos, count: 4}], base: [{might: 2, as: ally}]}
    sequence:
      - do: A plays Twilight Step on ally to left
        expect: {A: {ready_runes: 0, runes: 3}}
      - do: settle
        expect: {Twilight Step: {at: banishment}}
  a unit with 4 Might is too big:
    A: {hand: [Twilight Step], base: [{might: 4, as: ally}]}
    sequence:
      - refused: A plays Twilight Step on ally to left
        because: target

Wind and Ghosts:
  a small unit is banished, and a bigger one returned:
    A: {hand: [Wind and Ghosts as one, Wind and Ghosts as two], base: [{might: 1, as: scout}]}
    B: {left: [{might: 3, as: small}, {might: 4, as: big}]}
    sequence:
      - do: [A plays one on small, resolve, A moves scout to right, A plays two on big, resolve]
        expect: {small: {at: banishment}, big: {at: hand}}

Decree of Discord:
  it returns Order units with up to 5 Might between them:
    A: {hand: [Decree of Discord as decree]}
    B:
      base:
        - Noxian Emissary as two
        - Soulspinner as three
        - Solari Sunhawk as more
        - Shadow Fiend as fiend
    sequence:
      - refused: A plays decree on three and more
        because: target
      - refused: A plays decree on fiend
        because: target
      - do: [A plays decree on two and three, resolve]
        expect: {B: {hand: 2}}

Forgotten Relic:
  a burned unit lends its Might:
    A:
      hand: [Forgotten Relic]
      base: [{might: 1, as: ally}]
      deck: [Cloud Drake, Gust, Shadow Fiend, blank]
    sequence:
      - do: [A plays Forgotten Relic, settle]
        expect: {ally: {might: 6}}
      - do: [A ends the turn, B ends the turn, settle]
        expect: {Gust: {at: trash}, ally: {might: 1}}

Illaoi, Prophet of the Great Kraken:
  being played, conquering and holding each make a Tentacle, which adds to her Might:
    A: {hand: [Illaoi Prophet of the Great Kraken as illaoi], base: [{might: 1}]}
    sequence:
      - do: [A plays illaoi, settle]
        expect: {illaoi: {might: 5}}
      - do: [A ends the turn, B ends the turn, A moves illaoi to left, settle]
        expect: {illaoi: {might: 6}}
      - do: [A ends the turn, B ends the turn, settle]
        expect: {illaoi: {might: 7}}

Mel, Defiant Soul:
  a discarded spell empowers her, which banishes a small enemy:
    A: {base: [Mel Defiant Soul as mel], hand: [Gust, Cloud Drake]}
    B: {left: [{might: 3, as: small}, {might: 4, as: big}]}
    sequence:
      - do: [A activates mel, settle]
        expect: {Gust: {at: trash}, small: {at: banishment}, big: {at: left}}
  removed in answer, she never becomes Empowered:
    A: {left: [Mel Defiant Soul as mel], hand: [Gust]}
    B: {right: [{might: 1, as: foe}], hand: [Star-Crossed], base: [{might: 1, as: spare}]}
    sequence:
      - do: [A activates mel, A passes, B plays Star-Crossed on spare and mel, settle]
        expect: {mel: {at: hand}, foe: {at: right}}

Minah Swiftfoot:
  moving to a battlefield, each player draws or discards:
    A: {base: [Minah Swiftfoot as one, Minah Swiftfoot as two]}
    sequence:
      - choices: [A chooses draw]
        do: [A moves one to left, settle]
        expect: {A: {hand: 1}, B: {hand: 1}}
      - choices: [A chooses discard]
        do: [A moves two to left, settle]
        expect: {A: {hand: 0}, B: {hand: 0}}
  moving to base does nothing:
    A: {left: [Minah Swiftfoot as minah]}
    sequence:
      - do: A moves minah to base
        expect: {game: {chain: 0}}

Zed, Without a Sound:
  a conquer makes a Shadow Clone, with which he trades places in a showdown:
    A: {base: [Zed Without a Sound as zed, {might: 1, as: scout}]}
    sequence:
      - do: [A moves zed to left, settle]
        expect: {Shadow Clone: {at: base}}
      - do: A moves scout to right
      - refused: A activates zed on scout
        because: target
      - do: [A activates zed on Shadow Clone, resolve]
        expect: {zed: {at: base}, Shadow Clone: {at: left}}
  the champion's move stops at Vilemaw's Lair, and the Shadow Clone still goes:
    battlefields: {left: Vilemaw's Lair}
    A: {left: [Zed Without a Sound as zed], base: [Shadow Clone]}
    sequence:
      - do: [A activates zed, resolve]
        expect: {zed: {at: left}, Shadow Clone: {at: left}}

Kennen, Storm of Shuriken:
  he burns 2:
    A: {hand: [Kennen Storm of Shuriken as kennen]}
    sequence:
      - do: [A plays kennen, resolve]
        expect: {A: {trash: 2}}
  a conquer gives a spell Flow for its cost:
    A: {base: [Kennen Storm of Shuriken as kennen], trash: [Cleave], runes: [fury, fury]}
    sequence:
      - refused: A plays Cleave on kennen
        because: place
      - do: [A moves kennen to left, settle, A plays Cleave on kennen with flow, resolve]
        expect: {Cleave: {at: banishment}, A: {ready_runes: 1}}
  the Flow ends with the turn:
    A: {base: [Kennen Storm of Shuriken as kennen], trash: [Cleave]}
    sequence:
      - do: [A moves kennen to left, settle, A ends the turn, B ends the turn]
      - refused: A plays Cleave on kennen
        because: place
  a spell with Flow of its own may use either cost:
    A:
      base: [Kennen Storm of Shuriken as kennen]
      trash: [Twilight Step]
      left: [{might: 1, as: ally}]
      runes: [{card: chaos, count: 4}]
    sequence:
      - do:
          - A moves kennen to right
          - settle
          - A plays Twilight Step on ally to base with granted flow
        expect: {A: {ready_runes: 2}}

Kharox:
  it is empowered for its cost, and only once:
    A: {base: [Kharox as unit], runes: [{card: chaos, count: 6}]}
    sequence:
      - do: A activates unit
        expect: {unit: {empowered: false, might: 5}, A: {ready_runes: 0, runes: 4}}
      - do: resolve
        expect: {unit: {empowered: true, might: 5}}
      - do: settle
      - refused: A activates unit
        because: forbidden
  the opponent burns 3, and a unit in their trash is played:
    A: {base: [Kharox]}
    B: {deck: [blank, Shipyard Skulker as skulker, blank, blank]}
    sequence:
      - choices: [A accepts for Kharox]
        do: [A activates Kharox, resolve, resolve]
        expect: {B: {trash: 3}, game: {chain: 1}}
      - do: settle
        expect: {skulker: {at: base, controller: A}}
  the opponent's unit goes back to their trash when it dies:
    A: {base: [Kharox], hand: [Vengeance]}
    B: {trash: [Shipyard Skulker as skulker]}
    sequence:
      - choices: [A accepts for Kharox]
        do: [A activates Kharox, settle]
        expect: {skulker: {controller: A}}
      - do: [A plays Vengeance on skulker, settle]
        expect: {B: {trash: 4}}

Ocean Drake:
  it lands at an open battlefield and returns a non-Dragon:
    A: {hand: [Ocean Drake]}
    B: {base: [{might: 2, as: foe}]}
    sequence:
      - do: [A plays Ocean Drake on foe to left, settle]
        expect: {foe: {at: hand}, Ocean Drake: {at: left}}
