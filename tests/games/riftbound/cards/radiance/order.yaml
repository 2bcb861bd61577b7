Concert Poster:
  it buys a Recruit when played and on a conquer there:
    A: {hand: [Concert Poster as poster], base: [{might: 1, as: pal}], runes: [calm, calm, calm]}
    sequence:
      - choices: A accepts
        do: [A plays poster to left, settle]
        expect: {A: {units: 2, ready_runes: 1}}
      - choices: A accepts
        do: [A moves pal to left, settle]
        expect: {A: {units: 3, ready_runes: 0}, new Recruit: {at: base}}

For Demacia!:
  it shields your units at one battlefield:
    turn: B
    A: {hand: [For Demacia], left: [{might: 1, as: one}, {might: 2, as: two}]}
    B: {base: [{might: 1, as: foe}], hand: [Cleave]}
    sequence:
      - do: [B moves foe to left, B plays Cleave on foe, B passes]
      - do: [A plays For Demacia on left, resolve]
        expect: {one: {might: 3}, two: {might: 4}}

Herald of the Emperor:
  a friendly unit's base Might becomes 5:
    A: {hand: [Herald of the Emperor as herald], base: [{might: 1, buffs: 1, as: pal}]}
    sequence:
      - do: [A plays herald on pal, resolve]
        expect: {pal: {might: 6}}

Hunting Dog:
  it leaves a Bird at base:
    A: {left: [Hunting Dog as dog, {might: 1}], hand: [Vengeance]}
    sequence:
      - do: [A plays Vengeance on dog, settle]
        expect: {Bird: {at: base, might: 1}}

Meticulous Restorationist:
  a costly card lets it be played from the trash for 1 Power:
    A:
      trash: [Meticulous Restorationist as mender]
      hand: [Raucous Anthem, Seal of Rage]
      runes: [{card: order, count: 7}, fury]
    sequence:
      - do: A plays Seal of Rage
        expect: {game: {chain: 0}}
      - choices: A accepts
        do: [A plays Raucous Anthem, settle]
        expect: {mender: {at: base}, A: {runes: 5}}

One-Two Punch:
  it needs both targets:
    A: {hand: [One-Two Punch as punch], base: [{might: 1, as: pal}]}
    B: {left: [{might: 3, as: foe}]}
    sequence:
      - refused: A plays punch on pal
        do: [A moves pal to left, A plays punch on pal and foe, resolve]
        expect: {pal: {buffs: 1}, foe: {stunned: true}}

Party Crasher:
  each of your exhausted units takes 1 off:
    A:
      hand: [Party Crasher]
      base: [{might: 1, exhausted: true, count: 3}, {might: 1}]
      runes: [{card: order, count: 8}]
    B: {base: [{might: 1, exhausted: true}]}
    sequence:
      - do: A plays Party Crasher
        expect: {A: {ready_runes: 2}}
  it takes combat damage first:
    A: {base: [{might: 2, as: mine}]}
    B: {left: [Party Crasher, {might: 1, as: small}]}
    sequence:
      - do: [A moves mine to left, settle]
        expect: {small: {at: left}}

Protector's Shield:
  it is drawn in combat to make its wearer take the damage:
    turn: B
    A: {hand: [Protector's Shield as shield], left: [{might: 5, as: big}, {might: 1, as: small}]}
    B: {base: [{might: 2, as: foe}]}
    sequence:
      - do: [B moves foe to left, B passes, A plays shield on big, settle]
        expect: {big: {might: 6}, small: {at: left}}
  it can be equipped later:
    A: {base: [Protector's Shield as shield, {might: 1, as: pal}], runes: [calm]}
    sequence:
      - do: [A activates shield on pal, resolve]
        expect: {pal: {might: 2}, A: {ready_runes: 0}}

Burn Away:
  it banishes a small unit or any gear, and burns 2:
    A: {hand: [Burn Away as one, Burn Away as two]}
    B: {base: [Shipyard Skulker as small, Vanguard Sergeant as big, Seal of Rage as seal]}
    sequence:
      - refused: A plays one on big
        because: target
        do: [A plays one on small, resolve, A plays two on seal, resolve]
        expect: {small: {at: banishment}, seal: {at: banishment}, A: {deck: 16, trash: 6}}

Dune Devourer:
  killing a unit takes 2 off:
    A:
      hand: [Dune Devourer as worm]
      base: [{might: 1, as: meal}]
      runes: [{card: order, count: 5}]
    sequence:
      - refused: A plays worm
        because: cost
        do: A plays worm with meal
        expect: {meal: {at: trash}, A: {ready_runes: 0}}
  choosing it costs more:
    A: {hand: [Cleave], runes: [fury]}
    B: {base: [Dune Devourer as worm]}
    sequence:
      - do: A plays Cleave on worm
        expect: {A: {runes: 0}}

Mournful Spirit:
  it takes a unit from where it died:
    A: {base: [Mournful Spirit as spirit]}
    B: {left: [{might: 9, as: foe}], right: [{might: 1, as: far}]}
    sequence:
      - choices: A accepts
        do: [A moves spirit to left, settle]
        expect: {foe: {at: trash}, far: {at: right}}

Rousing Display:
  it makes two Recruits, or four after showing off:
    A: {hand: [Rousing Display as one, Rousing Display as two, Supernova]}
    sequence:
      - refused: A plays one with two
        do: [A plays one, settle]
        expect: {A: {units: 2}}
      - do: [A plays two with Supernova, settle]
        expect: {A: {units: 6}}

Steadfast Outrider:
  it needs two other friendly units or gear at its battlefield:
    A:
      left: [Steadfast Outrider as backed, {might: 1}, Bomb]
      right: [Steadfast Outrider as thin, {might: 1}]
      base: [Steadfast Outrider as home, {might: 1, count: 2}]
    sequence:
      - expect: {backed: {might: 5}, thin: {might: 3}, home: {might: 3}}
  it takes combat damage first:
    A: {base: [{might: 2, as: mine}]}
    B: {left: [Steadfast Outrider, {might: 1, as: small}]}
    sequence:
      - do: [A moves mine to left, settle]
        expect: {small: {at: left}}

Trifarian Captain:
  it finds a cheap unit or gear among four cards:
    A:
      hand: [Trifarian Captain]
      deck: [Cleave, Vanguard Sergeant as dear, Seal of Rage as seal, blank, blank]
    sequence:
      - do: A plays Trifarian Captain
      - refused: A chooses dear
        choices: A chooses seal
        do: resolve
        expect: {seal: {at: hand}, events: {card_recycled: 3}}

Battlefield Armorer:
  it buys back a gear that died at a battlefield, but not at base:
    A:
      base: [Battlefield Armorer, Seal of Rage as seal]
      left: [Banner of Conquest as banner]
      hand: [Lost to the Sands as one, Lost to the Sands as two]
    sequence:
      - do: [A plays one on seal with kill, settle]
        expect: {events: {ability_triggered: 0}}
      - choices: A accepts
        do: [A plays two on banner with kill, settle]
        expect: {banner: {at: hand}}

Demacian Illuminators:
  simultaneous deaths trigger it once:
    A: {left: [Demacian Illuminators as lights], base: [{might: 1, count: 2}], hand: [Avalanche]}
    sequence:
      - do: [A plays Avalanche, settle]
        expect: {lights: {buffs: 1}, events: {ability_triggered: 1}}

Heimerdinger, Academy Instructor:
  each unit token may be a Mech, but no gear:
    A:
      left: [Heimerdinger Academy Instructor]
      hand: [Rousing Display]
      legend: Hexplosives Expert
    sequence:
      - choices: [A accepts, A declines]
        do: [A plays Rousing Display, settle, A activates Hexplosives Expert to left, settle]
        expect: {Mech: {at: base}, Recruit: {at: base}, Bomb: {at: left}}
  at base he does nothing:
    A: {base: [Heimerdinger Academy Instructor], hand: [Rousing Display]}
    sequence:
      - do: [A plays Rousing Display, settle]
        expect: {events: {replacement_applied: 0}}

Jarvan IV, Royal Heir:
  he calls a unit into his attack and takes the damage for it:
    A: {base: [Jarvan IV Royal Heir as jarvan, {might: 1, as: pal, exhausted: true}]}
    B: {left: [{might: 2}]}
    sequence:
      - choices: A chooses pal
        do: [A moves jarvan to left, resolve]
        expect: {pal: {at: left, role: attacker}, jarvan: {might: 8}}
      - do: settle
        expect: {pal: {at: left}}

Raucous Anthem:
  all your units are ready and stronger, even one that was ready:
    A:
      hand: [Raucous Anthem]
      base: [{might: 1, as: tired, exhausted: true}, {might: 1, as: fresh}]
    B: {base: [{might: 1, as: foe, exhausted: true}]}
    sequence:
      - do: [A plays Raucous Anthem, resolve]
        expect:
          tired: {might: 4, exhausted: false}
          fresh: {might: 4}
          foe: {might: 1, exhausted: true}

Remember the Fallen:
  it plays three cheap units and gear from your trash:
    A:
      hand: [Remember the Fallen as spell]
      trash:
        - Shipyard Skulker as skulker
        - Seal of Rage as seal
        - Banner of Conquest as banner
        - Vanguard Sergeant as dear
      runes: [{card: order, count: 8}]
    sequence:
      - refused: A plays spell on dear
        because: target
        choices: A chooses right
        do: [A plays spell on skulker and seal and banner, settle]
        expect: {skulker: {at: base}, seal: {at: base}, banner: {at: right}}

Dockside Lock-Up:
  a hold there brings the prisoner over to you:
    A: {hand: [Dockside Lock-Up as jail], base: [{might: 1, as: pal}]}
    B: {left: [Mountain Drake as drake]}
    sequence:
      - do: [A plays jail to left, resolve]
        expect: {drake: {at: banishment}}
      - choices: A chooses base
        do: [A moves pal to left, settle, A ends the turn, B ends the turn, settle]
        expect: {jail: {at: trash}, drake: {at: base, controller: A}}
  the prisoner stays banished if the opponent holds:
    A: {hand: [Dockside Lock-Up as jail]}
    B: {left: [Mountain Drake as drake, {might: 1}]}
    sequence:
      - do: [A plays jail to left on drake, resolve, A ends the turn, settle]
        expect: {jail: {at: trash}, drake: {at: banishment}}

Mordekaiser, Dominating:
  playing him discards to kill:
    A: {hand: [Mordekaiser Dominating as mordekaiser, Cleave]}
    B: {base: [Seal of Rage as seal]}
    sequence:
      - do: [A plays mordekaiser on seal, resolve]
        expect: {seal: {at: trash}, Cleave: {at: trash}}
  so does attacking:
    A: {base: [Mordekaiser Dominating as mordekaiser], hand: [Cleave]}
    B: {left: [{might: 1}], base: [{might: 9, as: foe}]}
    sequence:
      - choices: A chooses foe
        do: [A moves mordekaiser to left, resolve]
        expect: {foe: {at: trash}, A: {hand: 0}}

Seraphine, Not Alone:
  each Recruit is exhausted, and so adds to her Might:
    A: {hand: [Seraphine Not Alone as singer]}
    sequence:
      - do: [A plays singer, settle]
        expect: {A: {units: 2}, singer: {might: 2}}
      - do: [A ends the turn, B ends the turn]
        expect: {singer: {might: 1}}
      - do: [A moves singer to left, settle]
        expect: {A: {units: 3}, singer: {might: 2}}
