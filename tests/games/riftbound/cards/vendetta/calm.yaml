Affectionate Poro:
  it draws after a combat that left it untouched:
    A: {base: [Affectionate Poro as poro]}
    B: {left: [{might: 1, stunned: true}]}
    sequence:
      - do: [A moves poro to left, settle]
        expect: {A: {hand: 1}}
  damage that has been healed still counts:
    A: {base: [Affectionate Poro as poro]}
    B: {left: [{might: 1}]}
    sequence:
      - do: [A moves poro to left, settle]
        expect: {A: {hand: 0}}

Esteemed Hierophant:
  with seven runes only its own side's spells hurt it:
    A:
      hand: [Hextech Ray as one, Hextech Ray as two]
      left: [Esteemed Hierophant as own]
      runes: [{card: fury, count: 9}]
    B: {right: [Esteemed Hierophant as foe], runes: [{card: calm, count: 7}]}
    sequence:
      - do: [A plays one on foe, resolve, A plays two on own, resolve]
        expect: {foe: {damage: 0}, own: {damage: 3}}
  six runes are too few:
    A: {hand: [Hextech Ray]}
    B: {right: [Esteemed Hierophant as foe], runes: [{card: calm, count: 6}]}
    sequence:
      - do: [A plays Hextech Ray on foe, resolve]
        expect: {foe: {damage: 3}}

Field Musicians:
  it gives a unit +3:
    A: {hand: [Field Musicians], base: [{might: 1, as: ally}]}
    sequence:
      - do: [A plays Field Musicians on ally, resolve]
        expect: {ally: {might: 4}}

Hand Hammer:
  the +2 needs exactly one companion at a battlefield:
    A:
      base: [Hand Hammer, {might: 1, as: smith}, {might: 1, as: one}]
      left: [{might: 1, as: two}]
    sequence:
      - do: [A activates Hand Hammer on smith, resolve]
        expect: {smith: {might: 2}}
      - do: A moves smith to left
        expect: {smith: {might: 4}}
      - do: A moves one to left
        expect: {smith: {might: 2}}

Mournful Witness:
  only a combat of its own empowers it:
    A: {base: [Mournful Witness as witness, Mournful Witness as absent]}
    B: {left: [{might: 1}]}
    sequence:
      - do: [A moves witness to left, settle]
        expect: {witness: {might: 4}, absent: {might: 2}}

Ol' Poro:
  it waits for the fourth turn:
    A: {hand: [Ol' Poro as poro, Shadow Fiend], turns: 3}
    sequence:
      - refused: A plays poro
        because: forbidden
      - do: [A plays Shadow Fiend, A ends the turn, B ends the turn, A plays poro]
        expect: {poro: {at: base}}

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

Twilight Shroud:
  for the turn only its own side can choose the unit:
    A: {trash: [Twilight Shroud], hand: [Cleave], left: [{might: 1, as: ally}]}
    B: {hand: [Gust]}
    sequence:
      - do: [A plays Twilight Shroud on ally, resolve, A plays Cleave on ally, A passes]
        expect: {ally: {might: 2}}
      - refused: B plays Gust on ally
        because: target
      - do: [settle, A ends the turn, B plays Gust on ally, resolve]
        expect: {ally: {at: hand}}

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

Pakaa Protector:
  it draws a unit, and trashes anything else for +2:
    A: {base: [Pakaa Protector as one, Pakaa Protector as two], deck: [Cloud Drake, Gust, blank]}
    sequence:
      - do: [A moves one to left, settle]
        expect: {Cloud Drake: {at: hand}, one: {might: 4}, events: {card_drawn: 1}}
      - do: [A moves two to left, settle]
        expect: {Gust: {at: trash}, two: {might: 6}}

Resonating Strike:
  in answer, it brings a unit to a friendly battlefield with +2:
    A:
      hand: [Dredge Up, Resonating Strike as strike]
      left: [{might: 1, as: guard}]
      base: [{might: 1, as: ally}]
    sequence:
      - do: A plays Dredge Up
      - refused: A plays strike on right and ally
        because: target
      - refused: A plays strike on left and guard
        because: target
      - do: [A plays strike on left and ally, resolve]
        expect: {ally: {at: left, might: 3}}
  from facedown it calls a unit from elsewhere to that battlefield:
    A:
      hand: [Resonating Strike as strike]
      left: [{might: 1}]
      right: [{might: 1}]
      base: [{might: 1, as: ally}]
    sequence:
      - do: [A hides strike at left, A ends the turn, B ends the turn]
      - refused: A plays strike on right and ally
        because: target
      - do: [A plays strike on left and ally, resolve]
        expect: {ally: {at: left}}
  a line may give the battlefield as the destination:
    A: {hand: [Resonating Strike as strike], left: [{might: 1}], base: [{might: 1, as: ally}]}
    sequence:
      - do: [A plays strike on ally to left, resolve]
        expect: {ally: {at: left, might: 3}}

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
    A:
      hand: [Tomb-Raider Barbara as one, Tomb-Raider Barbara as two]
      runes: [{card: calm, count: 8}]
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

Akali, Silent:
  she gets +2 at a battlefield, and can be chosen only in combat:
    A: {base: [Akali Silent as akali], hand: [Dredge Up, Flash]}
    B: {hand: [Stupefy], left: [{might: 1}]}
    sequence:
      - do: [A plays Dredge Up, A passes]
      - refused: B plays Stupefy on akali
        because: target
      - do: [settle, A moves akali to left, resolve]
        expect: {akali: {might: 6}}
      - do: [A passes, B plays Stupefy on akali, B passes, A plays Flash on akali, resolve, resolve]
        expect: {akali: {might: 6, at: base}}
  she can be hit by what does not choose her:
    A: {hand: [Thousand-Tailed Watcher]}
    B: {base: [Akali Silent as akali]}
    sequence:
      - do: [A plays Thousand-Tailed Watcher, settle]
        expect: {akali: {might: 1}}

Crumbling Sands:
  a lone spell is not countered:
    A: {hand: [Dredge Up]}
    B: {hand: [Crumbling Sands]}
    sequence:
      - do: [A plays Dredge Up, A passes, B plays Crumbling Sands on Dredge Up, settle]
        expect: {A: {hand: 1}}
  the first of two is, while the second is still on the chain:
    A: {hand: [Dredge Up, Stupefy], base: [{might: 2, as: ally}]}
    B: {hand: [Crumbling Sands]}
    sequence:
      - do:
          - A plays Dredge Up
          - A plays Stupefy on ally
          - A passes
          - B plays Crumbling Sands on Dredge Up
          - resolve
        expect: {Dredge Up: {at: trash}, game: {chain: [Stupefy]}}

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

Riven, Shattered:
  she takes up a weapon, and deals 2 for each that she wears:
    A: {hand: [Riven Shattered as riven], base: [Hand Hammer as hammer, Pendulum Blade]}
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - do: [A plays riven on hammer, settle]
        expect: {hammer: {attached_to: riven}}
      - do: [A ends the turn, B ends the turn, A moves riven to left, resolve]
        expect: {foe: {damage: 2}}

Shen, Scourge of Shadows:
  he draws only with exactly one companion:
    turn: B
    A:
      left: [Shen Scourge of Shadows, {might: 1}]
      right: [Shen Scourge of Shadows, {might: 1, count: 2}]
    sequence:
      - do: [B ends the turn, settle]
        expect: {A: {hand: 2}}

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

Astral Heron:
  the first card makes the second cheaper, and not the third:
    A:
      left: [Astral Heron]
      hand: [Dredge Up, Brutal Hunter, Shadow Fiend]
      runes: [{card: fury, count: 6}]
    sequence:
      - do: [A plays Dredge Up, settle, A plays Brutal Hunter, settle]
        expect: {A: {ready_runes: 3, runes: 6}}
      - do: A plays Shadow Fiend
        expect: {A: {ready_runes: 1}}
  it counts itself, if played to a battlefield:
    A: {left: [{might: 1}], hand: [Astral Heron]}
    sequence:
      - do: A plays Astral Heron to left
        expect: {game: {chain: 1}}
  in base it does nothing:
    A: {hand: [Astral Heron]}
    sequence:
      - do: A plays Astral Heron
        expect: {game: {chain: 0}}
  the discount ends with the turn:
    A: {left: [Astral Heron], hand: [Dredge Up, Shadow Fiend], runes: [fury, fury], rune_deck: []}
    sequence:
      - do: [A plays Dredge Up, settle, A ends the turn, B ends the turn, A plays Shadow Fiend]
        expect: {A: {ready_runes: 0}}

Helm of Suppression:
  an opponent's spell costs 1 more:
    A: {base: [Helm of Suppression as helm], left: [{might: 1, as: one}, {might: 1, as: two}]}
    B: {hand: [Gust as first, Gust as second], runes: [{card: chaos, count: 4}]}
    sequence:
      - do: [A activates helm, A passes, B plays first on one]
        expect: {B: {ready_runes: 2, runes: 4}}
      - do: settle
        expect: {helm: {empowered: true}}
  Empowered, it adds a Power, and never touches its controller's spells:
    A:
      base: [{card: Helm of Suppression, empowered: true}]
      hand: [Dredge Up]
      left: [{might: 1, as: one}]
      runes: [mind, mind]
    B: {hand: [Gust], runes: [chaos, chaos]}
    sequence:
      - do: [A plays Dredge Up, A passes, B plays Gust on one]
        expect: {B: {ready_runes: 0, runes: 1}, A: {runes: 2}}
  a spell from facedown pays the increase:
    A: {left: [{might: 1, as: ally}, {card: Hidden Blade, facedown: true}], runes: [order]}
    B: {base: [Helm of Suppression]}
    sequence:
      - do: A plays Hidden Blade on ally
        expect: {A: {ready_runes: 0}}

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
