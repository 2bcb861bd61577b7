Arcane Shift:
  a lone unit can come back to its battlefield:
    A:
      hand: [Arcane Shift]
      left: [{card: Mega-Mech, as: ally, damage: 2}]
      base: [{might: 1, as: scout}]
    B: {right: [{might: 5, as: foe}]}
    sequence:
      - do: [A moves scout to right, A plays Arcane Shift on ally and foe to left, resolve]
        expect:
          ally: {at: left, damage: 0, exhausted: true}
          foe: {damage: 3}
          Arcane Shift: {at: banishment}
  a token does not come back:
    A: {hand: [Arcane Shift], base: [Mech]}
    B: {right: [{might: 5, as: foe}]}
    sequence:
      - do: [A plays Arcane Shift on Mech and foe, resolve]
        expect: {A: {units: 0}, foe: {damage: 3}}

Arise!:
  each Equipment brings a soldier, and two are readied:
    A: {hand: [Arise! as it], base: [{card: Doran's Blade, count: 3}, Gold]}
    B: {base: [Long Sword]}
    sequence:
      - choices: A chooses new Sand Soldier 1 and new Sand Soldier 2
        do: [A plays it, settle]
        expect:
          A: {units: 3}
          new Sand Soldier 2: {exhausted: false}
          new Sand Soldier 3: {exhausted: true}

Counter Strike:
  only the next damage is prevented:
    A: {hand: [Counter Strike, Falling Star], base: [{might: 9, as: ally}]}
    sequence:
      - do: [A plays Falling Star on ally and ally, A plays Counter Strike on ally, settle]
        expect: {ally: {damage: 3}, A: {hand: 1}}
  all of a combat's damage is one time:
    A: {hand: [Counter Strike], base: [{might: 2, as: ally}]}
    B: {left: [{might: 9}, {might: 9}]}
    sequence:
      - do: [A moves ally to left, A plays Counter Strike on ally, settle]
        expect: {ally: {at: base}}
  with Tank it soaks up all the combat damage:
    turn: B
    A:
      hand: [Counter Strike]
      left: [{might: 1, as: ally}, {card: Doran's Shield, attached_to: ally}, {might: 1, as: small}]
    B: {base: [{might: 9, as: foe}]}
    sequence:
      - do: [B moves foe to left, B passes, A plays Counter Strike on ally, settle]
        expect: {ally: {at: left}, small: {at: left}}

Danger Zone:
  your Mechs get 1 for each execution:
    A: {hand: [Danger Zone, Cleave], base: [Mech, {might: 1, as: ally}]}
    B: {base: [Mega-Mech]}
    sequence:
      - do: [A plays Cleave on ally, A plays Danger Zone with repeat, resolve]
        expect: {Mech: {might: 5}, ally: {might: 1}, Mega-Mech: {might: 8}}

Defiant Dance:
  it needs two different units:
    A: {hand: [Defiant Dance, Cleave], base: [{might: 2, as: ally}]}
    B: {base: [{might: 3, as: foe}]}
    sequence:
      - {do: A plays Cleave on ally}
      - {refused: A plays Defiant Dance on ally and ally, because: target}
      - do: [A plays Defiant Dance on ally and foe, resolve]
        expect: {ally: {might: 4}, foe: {might: 1}}

Forgefire Cape:
  Equip takes its cost and adds 3 Might:
    A: {base: [Forgefire Cape as it, {might: 2, as: ally}], runes: [fury]}
    sequence:
      - do: [A activates it on ally, resolve]
        expect: {it: {attached_to: ally}, ally: {might: 5}, A: {runes: 0, ready_runes: 0}}
  the wearer burns every enemy here:
    A: {base: [{might: 2, as: ally}, {card: Forgefire Cape, as: it, attached_to: ally}]}
    B: {left: [{might: 9, as: one}, {might: 9, as: two}], right: [{might: 9, as: far}]}
    sequence:
      - do: [A moves ally to left, resolve]
        expect: {one: {damage: 2}, two: {damage: 2}, far: {damage: 0}}

Hostile Takeover:
  it can be hidden:
    A: {hand: [Hostile Takeover as it], left: [{might: 1}]}
    sequence:
      - {do: A hides it at left, expect: {it: {facedown: true}}}
  a lone unit conquers for you, and goes back at the end of the turn:
    A: {hand: [Hostile Takeover]}
    B: {left: [{might: 3, as: foe, exhausted: true}]}
    sequence:
      - do: [A plays Hostile Takeover on foe, resolve]
        expect: {foe: {controller: A, exhausted: false}, game: {showdown: left, combat: none}}
      - {do: settle, expect: {A: {points: 1}}}
      - {do: [A ends the turn, settle], expect: {foe: {controller: B, at: base}}}
  in company it attacks its friends:
    A: {hand: [Hostile Takeover]}
    B: {left: [{might: 3, as: foe}, {might: 1}]}
    sequence:
      - {do: [A plays Hostile Takeover on foe, resolve], expect: {foe: {role: attacker}}}

On the Hunt:
  it readies your units only:
    A: {hand: [On the Hunt], left: [{might: 1, as: ally, exhausted: true}]}
    B: {base: [{might: 1, as: foe, exhausted: true}]}
    sequence:
      - do: [A plays On the Hunt, resolve]
        expect: {ally: {exhausted: false}, foe: {exhausted: true}}

Rabadon's Deathcrown:
  it adds 3 only while it is worn:
    A:
      base: [Rabadon's Deathcrown as it, {might: 1, as: ally}]
      hand: [Hextech Ray as one, Hextech Ray as two]
    B: {left: [{might: 20, as: foe}]}
    sequence:
      - {do: [A plays one on foe, resolve], expect: {foe: {damage: 3}}}
      - do: [A activates it on ally, resolve, A plays two on foe, resolve]
        expect: {foe: {damage: 9}, ally: {might: 4}}

Relentless Pursuit:
  the unit goes in armed, and may come home after conquering:
    A: {hand: [Relentless Pursuit], base: [{might: 1, as: ally}, Doran's Blade as blade]}
    B: {left: [{might: 2}]}
    sequence:
      - do: [A plays Relentless Pursuit on ally and blade to left, resolve]
        expect: {ally: {might: 3, role: attacker}}
      - {choices: A accepts for ally, do: settle, expect: {ally: {at: base}, A: {points: 1}}}
  it works in a showdown, without Equipment:
    A: {hand: [Relentless Pursuit], base: [{might: 1, as: ally}, {might: 1, as: scout}]}
    sequence:
      - do: [A moves scout to left, A plays Relentless Pursuit on ally to left, resolve]
        expect: {ally: {at: left}}

Riposte:
  the countered spell's printed cost becomes Might:
    turn: B
    A: {hand: [Riposte], base: [{might: 1, as: ally}]}
    B: {hand: [Desert's Call as call]}
    sequence:
      - do: [B plays call with repeat, B passes, A plays Riposte on ally and call, settle]
        expect: {ally: {might: 3}, B: {units: 0}}
  it counters though the unit has gone:
    turn: B
    A: {hand: [Riposte], left: [{might: 1, as: ally}]}
    B: {hand: [Desert's Call as call, Gust]}
    sequence:
      - do:
          - B plays call
          - B passes
          - A plays Riposte on ally and call
          - A passes
          - B plays Gust on ally
          - settle
        expect: {B: {units: 0}}

Shurelya's Requiem:
  it readies your units, and those beside its wearer gank:
    A:
      hand: [Shurelya's Requiem as it]
      left: [{might: 1, as: ally}, {might: 1, as: other, exhausted: true}]
    sequence:
      - do: [A plays it, resolve, A activates it on ally, resolve, A moves other to right]
        expect: {other: {at: right}, ally: {might: 3}}

Spinning Axe:
  Quick-Draw attaches it during a showdown:
    A: {hand: [Spinning Axe as it], base: [{might: 2, as: ally}]}
    sequence:
      - {do: [A moves ally to left, A plays it on ally, resolve], expect: {it: {attached_to: ally}}}
  Equip takes its cost and adds 3 Might:
    A: {base: [Spinning Axe as it, {might: 2, as: ally}], runes: [calm]}
    sequence:
      - do: [A activates it on ally, resolve]
        expect: {it: {attached_to: ally}, ally: {might: 5}, A: {runes: 0, ready_runes: 0}}
  it dies only if it is not attached:
    turn: B
    A:
      base:
        - {might: 2, as: ally}
        - {card: Spinning Axe, as: worn, attached_to: ally}
        - Spinning Axe as loose
    sequence:
      - {do: [B ends the turn, settle], expect: {worn: {at: base}, loose: {at: trash}}}

Void Rush:
  one is played for 2 less and the other drawn:
    A:
      hand: [Void Rush]
      deck: [Shipyard Skulker as found, Cleave, blank]
      runes: [fury, fury, fury]
    sequence:
      - choices: A chooses found
        do: [A plays Void Rush, settle]
        expect: {found: {at: base}, Cleave: {at: hand}, A: {ready_runes: 0}}
  or both are drawn:
    A: {hand: [Void Rush], deck: [Shipyard Skulker, Cleave, blank]}
    sequence:
      - {choices: A declines, do: [A plays Void Rush, settle], expect: {A: {hand: 2}}}
