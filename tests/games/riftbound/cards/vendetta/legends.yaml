Rogue Assassin:
  Empowered, she pulls a unit out of a showdown and readies it:
    A: {legend: Rogue Assassin as akali, base: [{might: 1, as: scout}, {might: 1, as: home}]}
    sequence:
      - do: [A activates akali with empower, resolve, A moves scout to left]
      - refused: A activates akali on home
        because: target
      - do: [A activates akali on scout, resolve]
        expect: {scout: {at: base, exhausted: false}}
  otherwise it stays exhausted:
    A: {legend: Rogue Assassin as akali, base: [{might: 1, as: scout}]}
    sequence:
      - do: [A moves scout to left, A activates akali on scout to base, resolve]
        expect: {scout: {at: base, exhausted: true}}
  on the other player's turn nothing moves:
    A: {base: [{might: 1, as: scout}]}
    B: {legend: Rogue Assassin as akali, left: [{might: 1, as: guard}]}
    sequence:
      - do: [A moves scout to left, A passes, B activates akali on guard, resolve]
        expect: {guard: {at: left}}

Butcher of the Sands:
  its Energy pays for a unit's ability, not for a spell:
    A:
      legend: Butcher of the Sands as renekton
      hand: [Dredge Up]
      base: [Kinkou Lifeblade as unit]
      runes: [{card: fury, count: 2, exhausted: true}]
    sequence:
      - do: A activates renekton
        expect: {A: {energy: 2, runes: 0}}
      - refused: A plays Dredge Up
        because: cost
      - do: A activates unit
        expect: {A: {energy: 0}}
  it pays for a unit:
    A:
      legend: Butcher of the Sands as renekton
      hand: [Shadow Fiend]
      runes: [{card: fury, count: 2, exhausted: true}]
    sequence:
      - do: A plays Shadow Fiend paying with renekton
        expect: {Shadow Fiend: {at: base}, A: {runes: 0}}

Master of Shadows:
  a Flow spell's banishing empowers him, which pays to discard and draw:
    A: {legend: Master of Shadows as zed, trash: [Dredge Up], base: [{might: 1, as: scout}]}
    sequence:
      - refused: A activates zed
        because: cost
      - do: [A plays Dredge Up, settle]
        expect: {zed: {empowered: true}}
      - do: [A moves scout to left, A activates zed, resolve]
        expect: {zed: {empowered: false, exhausted: true}, A: {hand: 1, trash: 1}}
  an opponent's card does not count:
    A: {legend: Master of Shadows as zed, hand: [Wind and Ghosts]}
    B: {left: [{might: 1, as: foe}]}
    sequence:
      - do: [A plays Wind and Ghosts on foe, settle]
        expect: {zed: {empowered: false}}

Curator of the Sands:
  a unit that costs 7 readies two runes:
    A:
      legend: Curator of the Sands as nasus
      hand: [Astral Heron]
      runes: [{card: calm, count: 7}]
    sequence:
      - choices: [A accepts for nasus, A chooses calm and calm]
        do: [A plays Astral Heron, settle]
        expect: {A: {ready_runes: 2}, nasus: {exhausted: true}}
  an ability that costs 7 does so once it has resolved, and a cheaper one does not:
    A:
      legend: Curator of the Sands as nasus
      base: [Steel Paws as paws, Serene Ascetic as monk]
      runes: [{card: calm, count: 10}]
    sequence:
      - do: [A activates monk, settle]
        expect: {events: {ability_triggered: 0}}
      - do: A activates paws
        expect: {game: {chain: 1}}
      - choices: [A accepts for nasus, A chooses calm and calm]
        do: settle
        expect: {A: {ready_runes: 2}}

Eye of Twilight:
  in a combat it gives Tank:
    A: {legend: Eye of Twilight as shen, base: [{might: 5, as: big}, {might: 1, as: small}]}
    B: {left: [{might: 2}]}
    sequence:
      - do: [A moves big and small to left, A activates shen on big, settle]
        expect: {small: {at: left}}

Defender of Tomorrow:
  he readies a gear:
    A:
      legend: Defender of Tomorrow as jayce
      base: [{card: Seal of Rage, as: seal, exhausted: true}, Seal of Rage as spare]
    sequence:
      - refused: A activates jayce on seal and spare with two
        because: forbidden
      - do: [A activates jayce on seal with one, resolve]
        expect: {seal: {exhausted: false}, jayce: {exhausted: true}}
  Empowered, he readies two:
    A:
      legend: Defender of Tomorrow as jayce
      base:
        - {card: Seal of Rage, as: seal, exhausted: true}
        - {card: Seal of Rage, as: spare, exhausted: true}
    sequence:
      - do: [A activates jayce with empower, resolve, A activates jayce on seal and spare, resolve]
        expect: {seal: {exhausted: false}, spare: {exhausted: false}}
  Heimerdinger needs his own Empowered status to ready two:
    A:
      legend: Defender of Tomorrow
      base:
        - {card: Heimerdinger Inventor, as: inventor, empowered: true}
        - {card: Seal of Rage, as: seal, exhausted: true}
        - {card: Questionable Tome, as: tome, exhausted: true}
    sequence:
      - do: [A activates inventor on seal and tome with two, resolve]
        expect: {seal: {exhausted: false}, tome: {exhausted: false}}

Soul's Reflection:
  empowering something else pays for -2:
    A: {legend: Soul's Reflection as mel, base: [Shadow Fiend]}
    B: {left: [{might: 3, as: foe}]}
    sequence:
      - do: [A activates Shadow Fiend, settle]
        expect: {mel: {empowered: true}}
      - do: [A activates mel on foe, resolve]
        expect: {foe: {might: 1}, mel: {empowered: false}}
  an opponent's empowering does not count:
    A: {base: [Shadow Fiend]}
    B: {legend: Soul's Reflection as mel}
    sequence:
      - do: [A activates Shadow Fiend, settle]
        expect: {mel: {empowered: false}}

Matriarch of War:
  empowering something else pays to ready a unit:
    A:
      legend: Matriarch of War as ambessa
      base: [{card: Shadow Fiend, as: fiend, exhausted: true}]
    sequence:
      - do: [A activates fiend, settle]
        expect: {ambessa: {empowered: true}}
      - do: [A activates ambessa on fiend, resolve]
        expect: {fiend: {exhausted: false}, ambessa: {empowered: false}}

Heart of the Tempest:
  only a card from outside the hand empowers him, which pays for Assault 2:
    A:
      legend: Heart of the Tempest as kennen
      hand: [Up from the Deep]
      base: [{might: 1, as: ally}]
    B: {left: [{might: 1}]}
    sequence:
      - do: [A plays Up from the Deep, settle]
        expect: {kennen: {empowered: false}}
      - do: [A plays Up from the Deep, settle]
        expect: {kennen: {empowered: true}}
      - do: [A moves ally to left, A activates kennen on ally, resolve]
        expect: {ally: {might: 3}}
