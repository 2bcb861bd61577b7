Field Musicians:
  it gives a unit +3:
    A: {hand: [Field Musicians], base: [{might: 1, as: ally}]}
    sequence:
      - do: [A plays Field Musicians on ally, resolve]
        expect: {ally: {might: 4}}

Serene Ascetic:
  it is empowered for its cost, and only once:
    A: {base: [Serene Ascetic as unit], runes: [{card: calm, count: 3}]}
    sequence:
      - do: A activates unit
        expect: {unit: {empowered: false, might: 3}, A: {ready_runes: 0, runes: 3}}
      - do: resolve
        expect: {unit: {empowered: true, might: 3}}
      - refused: A activates unit
        because: forbidden
  Empowered, it has Deflect 1:
    A: {hand: [Cleave], runes: [{card: fury, count: 4}]}
    B: {base: [{card: Serene Ascetic, as: unit, empowered: true}]}
    sequence:
      - do: A plays Cleave on unit
        expect: {A: {runes: 3}}
  Empowered, it has Shield 3:
    A: {base: [{might: 1, as: foe}]}
    B: {left: [{card: Serene Ascetic, as: unit, empowered: true}]}
    sequence:
      - do: A moves foe to left
        expect: {unit: {might: 6}}

Frostcoat Mother:
  with seven runes it costs 5:
    A: {base: [Frostcoat Mother as unit], runes: [{card: calm, count: 7}]}
    sequence:
      - do: [A activates unit, resolve]
        expect: {unit: {empowered: true, might: 6}, A: {ready_runes: 2}}
  five runes are too few:
    A: {base: [Frostcoat Mother as unit], runes: [{card: calm, count: 5}]}
    sequence:
      - refused: A activates unit
        because: cost

Sanction:
  either change is undone as the turn ends:
    A: {hand: [Sanction as one, Sanction as two], base: [{might: 1, as: ally}]}
    B: {base: [{might: 1, as: foe, empowered: true}]}
    sequence:
      - refused: A plays one on ally with disempower
        because: target
      - do: [A plays one on ally with empower, A plays two on foe with disempower, settle]
        expect: {ally: {empowered: true}, foe: {empowered: false}}
      - do: [A ends the turn, settle]
        expect: {ally: {empowered: false}, foe: {empowered: true}}

Sandstone Chimera:
  only from a battlefield does it slow both players:
    A: {base: [Sandstone Chimera as chimera]}
    sequence:
      - do: [A ends the turn, B ends the turn]
        expect: {A: {runes: 2}, B: {runes: 2}}
      - do: [A moves chimera to left, settle, A ends the turn, B ends the turn]
        expect: {A: {runes: 3}, B: {runes: 3}}

Tomb-Raider Barbara:
  with seven runes she kills a gear, unless it is Empowered:
    A: {hand: [Tomb-Raider Barbara as one, Tomb-Raider Barbara as two], runes: [{card: calm, count: 8}]}
    B: {base: [{card: Seal of Rage, as: seal, empowered: true}]}
    sequence:
      - do: [A plays one on seal, resolve]
        expect: {seal: {at: base, empowered: false}}
      - do: [A plays two on seal, resolve]
        expect: {seal: {at: trash}}
  six runes are too few:
    A: {hand: [Tomb-Raider Barbara as barbara], runes: [{card: calm, count: 6}]}
    B: {base: [Seal of Rage]}
    sequence:
      - do: A plays barbara
        expect: {game: {chain: 0}}

Decree of Focus:
  it helps a unit that a Fury spell has chosen:
    A: {hand: [Hextech Ray]}
    B: {hand: [Decree of Focus as decree], left: [{might: 1, as: chosen}, {might: 1, as: other}]}
    sequence:
      - do: [A plays Hextech Ray on chosen, A passes]
      - refused: B plays decree on other
        because: target
      - do: [B plays decree on chosen, settle]
        expect: {chosen: {might: 5, damage: 3}}
  it helps against a Fury unit in combat, and no other:
    A: {hand: [Decree of Focus as decree], base: [{might: 9, as: one}, {might: 1, as: two}]}
    B: {left: [Cloud Drake], right: [Shadow Fiend]}
    sequence:
      - do: A moves one to left
      - refused: A plays decree on one
        because: target
      - do: [settle, A moves two to right, A plays decree on two, resolve]
        expect: {two: {might: 5}}

Steel Paws:
  it is empowered for its cost, and only once:
    A: {base: [Steel Paws as unit], runes: [{card: calm, count: 7}]}
    sequence:
      - do: A activates unit
        expect: {unit: {empowered: false, might: 0}, A: {ready_runes: 0, runes: 7}}
      - do: resolve
        expect: {unit: {empowered: true, might: 7}}
      - refused: A activates unit
        because: forbidden
  it has Deflect 1:
    A: {hand: [Cleave], runes: [{card: fury, count: 4}]}
    B: {base: [Steel Paws as unit]}
    sequence:
      - do: A plays Cleave on unit
        expect: {A: {runes: 3}}

Nasus, Ascended:
  it is empowered for its cost, and only once:
    A: {base: [Nasus Ascended as unit], runes: [{card: calm, count: 8}]}
    sequence:
      - do: A activates unit
        expect: {unit: {empowered: false, might: 8}, A: {ready_runes: 0, runes: 8}}
      - do: resolve
        expect: {unit: {empowered: true, might: 8}}
      - refused: A activates unit
        because: forbidden
  it has Deflect 2:
    A: {hand: [Cleave], runes: [{card: fury, count: 4}]}
    B: {base: [Nasus Ascended as unit]}
    sequence:
      - do: A plays Cleave on unit
        expect: {A: {runes: 2}}
  only Empowered does it score again on a conquer:
    A: {base: [Nasus Ascended as plain, {card: Nasus Ascended, as: risen, empowered: true}]}
    sequence:
      - do: [A moves plain to left, settle]
        expect: {A: {points: 1}}
      - do: [A moves risen to right, settle]
        expect: {A: {points: 3}}
