Dragon Form:
  other changes apply on top of the new base, for this turn:
    A: {trash: [Dragon Form], base: [{might: 9, as: ally, buffs: 1}]}
    sequence:
      - do: [A plays Dragon Form on ally, resolve]
        expect: {ally: {might: 6}}
      - do: A ends the turn
        expect: {ally: {might: 10}}
  there is no moment at 5 Might for Grand Duelist to see:
    A: {legend: Grand Duelist, hand: [Stupefy, Dragon Form], base: [{might: 2, as: ally}]}
    sequence:
      - do: [A plays Stupefy on ally, settle, A plays Dragon Form on ally, settle]
        expect: {ally: {might: 4}, events: {ability_triggered: 0}}

Disciple of Shen:
  revealed beside one companion, it defends with Shield 3:
    A: {hand: [Disciple of Shen as disciple], left: [{might: 1}]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - do:
          - A hides disciple at left
          - A ends the turn
          - B moves foe to left
          - B passes
          - A plays disciple
        expect: {disciple: {might: 4}}
  alone, it has no Shield:
    A: {base: [{might: 1, as: foe}]}
    B: {left: [Disciple of Shen as disciple]}
    sequence:
      - do: A moves foe to left
        expect: {disciple: {might: 1}}

Horns of the Dragon:
  it takes combat damage first:
    A: {base: [{might: 3, as: foe}]}
    B: {left: [Horns of the Dragon, {might: 1, as: small}]}
    sequence:
      - do: [A moves foe to left, settle]
        expect: {small: {at: left}}

Keeper of Law:
  exactly two units at a friendly battlefield make it cost 3:
    A:
      hand: [Keeper of Law as one, Keeper of Law as two]
      left: [{might: 1, count: 2}]
      runes: [{card: order, count: 8}]
    B: {right: [{might: 1, count: 2}]}
    sequence:
      - do: A plays one to left
        expect: {A: {ready_runes: 5, runes: 8}}
      - do: A plays two
        expect: {A: {ready_runes: 0, runes: 7}}

Masa, Crashing Thunder:
  it stuns only if the Power was paid:
    A: {hand: [Masa Crashing Thunder as one, Masa Crashing Thunder as two]}
    B: {left: [{might: 2, as: foe}]}
    sequence:
      - do: [A plays one, settle]
        expect: {foe: {stunned: false}}
      - do: [A plays two with order, settle]
        expect: {foe: {stunned: true}}

Reluctant Leader:
  each other unit, even a token, gives +2:
    A: {hand: [Reluctant Leader as leader, Up from the Deep]}
    sequence:
      - do: [A plays leader, settle]
        expect: {leader: {might: 3}}
      - do: [A plays Up from the Deep, settle]
        expect: {leader: {might: 7}}

Solari Sunhawk:
  it is empowered for its cost, and only once:
    A: {base: [Solari Sunhawk as unit], runes: [{card: order, count: 2}]}
    sequence:
      - do: A activates unit
        expect: {unit: {empowered: false, might: 3}, A: {ready_runes: 0, runes: 2}}
      - do: resolve
        expect: {unit: {empowered: true, might: 4}}
      - refused: A activates unit
        because: forbidden
  Empowered, it has Deflect 2:
    A: {hand: [Cleave], runes: [{card: fury, count: 4}]}
    B: {base: [{card: Solari Sunhawk, as: unit, empowered: true}]}
    sequence:
      - do: A plays Cleave on unit
        expect: {A: {runes: 2}}

Soulspinner:
  it joins a combat as a Reaction:
    A: {hand: [Soulspinner], base: [{might: 1, as: scout}]}
    B: {left: [{might: 2}]}
    sequence:
      - do: [A moves scout to left, A plays Soulspinner to left]
        expect: {Soulspinner: {at: left}}

Escaped Grayback:
  killing a friend empowers it:
    A: {base: [Escaped Grayback as grayback, {might: 1, as: prey}]}
    sequence:
      - do: A activates grayback with prey
        expect: {prey: {at: trash}}
      - do: resolve
        expect: {grayback: {might: 5}}

Hungry Wolf:
  once an enemy has been chosen it readies, once:
    A: {base: [{card: Hungry Wolf, as: wolf, exhausted: true}], hand: [Cleave, Vengeance]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - do: [A plays Cleave on wolf, resolve]
      - refused: A activates wolf
        because: forbidden
      - do: [A plays Vengeance on foe, resolve, A activates wolf, resolve]
        expect: {wolf: {exhausted: false, might: 5}}
      - refused: A activates wolf
        because: forbidden

Ki Barrier:
  it stops 7 in all, Bonus Damage included:
    battlefields: {left: Void Gate}
    A: {hand: [Void Seeker, Hextech Ray]}
    B: {hand: [Ki Barrier], left: [{might: 5, as: monk}]}
    sequence:
      - do: [A plays Void Seeker on monk, A passes, B plays Ki Barrier on monk, settle]
        expect: {monk: {damage: 0}}
      - do: [A plays Hextech Ray on monk, settle]
        expect: {monk: {damage: 2}}
  lethal combat damage is 7 more:
    A: {base: [{might: 9, as: giant}]}
    B: {hand: [Ki Barrier], left: [{might: 2, as: monk}, {might: 1, as: other}]}
    sequence:
      - choices: [A assigns 9 to monk]
        do: [A moves giant to left, A passes, B plays Ki Barrier on monk, settle]
        expect: {monk: {at: trash}, other: {at: left}}
  its controller may put it before Lotus Trap, and keep 3 of it:
    A: {base: [{might: 4, as: monk}], hand: [Ki Barrier, Lotus Trap, Hextech Ray]}
    B: {left: [{might: 4}]}
    sequence:
      - do: [A plays Ki Barrier on monk, A plays Lotus Trap on monk, settle]
      - choices: [A chooses Ki Barrier]
        do: [A moves monk to left, settle]
        expect: {events: {damage_dealt: 1}}
      - choices: [A chooses Ki Barrier]
        do: [A plays Hextech Ray on monk, settle]
        expect: {monk: {damage: 0}}
  or after it, and take 1:
    A: {left: [{might: 4, as: monk}], hand: [Ki Barrier, Lotus Trap, Void Seeker]}
    sequence:
      - do: [A plays Ki Barrier on monk, A plays Lotus Trap on monk, settle]
      - choices: [A chooses Lotus Trap]
        do: [A plays Void Seeker on monk, settle]
        expect: {monk: {damage: 1}}
  it ends with the turn:
    A: {hand: [Ki Barrier], left: [{might: 5, as: monk}]}
    B: {hand: [Hextech Ray]}
    sequence:
      - do:
          - A plays Ki Barrier on monk
          - settle
          - A ends the turn
          - B plays Hextech Ray on monk
          - settle
        expect: {monk: {damage: 3}}

Lacerate:
  it disempowers first, and then looks at Might:
    A: {hand: [Lacerate]}
    B: {base: [{card: Frostcoat Mother, as: mother, empowered: true}]}
    sequence:
      - do: [A plays Lacerate on mother, settle]
        expect: {mother: {at: trash}, Lacerate: {at: trash}}
  from the trash it takes its Flow cost, and is banished:
    A: {trash: [Lacerate], runes: [{card: order, count: 4}]}
    B: {base: [{card: Frostcoat Mother, as: mother, empowered: true}]}
    sequence:
      - do: A plays Lacerate on mother
        expect: {A: {ready_runes: 0, runes: 2}}
      - do: settle
        expect: {Lacerate: {at: banishment}}
  a big unit can be chosen, and is only disempowered:
    A: {hand: [Lacerate]}
    B: {base: [{might: 4, as: foe, empowered: true}]}
    sequence:
      - do: [A plays Lacerate on foe, resolve]
        expect: {foe: {at: base, empowered: false}}

Noxian Emissary:
  it is empowered for its cost, and only once:
    A: {base: [Noxian Emissary as unit], runes: [{card: order, count: 1}]}
    sequence:
      - do: A activates unit
        expect: {unit: {empowered: false, might: 2}, A: {ready_runes: 0, runes: 0}}
      - do: resolve
        expect: {unit: {empowered: true, might: 2}}
      - refused: A activates unit
        because: forbidden
  only an Empowered death leaves Recruits:
    A:
      base: [Noxian Emissary as plain, {card: Noxian Emissary, as: envoy, empowered: true}]
      hand: [Vengeance as one, Vengeance as two]
    sequence:
      - do: [A plays one on plain, settle]
        expect: {A: {units: 1}}
      - do: [A plays two on envoy, settle]
        expect: {A: {units: 2}, new Recruit: {at: base}}

Sacred Protector:
  alone it deals nothing:
    A: {base: [Sacred Protector]}
    B: {left: [{might: 1, as: foe}]}
    sequence:
      - do: [A moves Sacred Protector to left, settle]
        expect: {foe: {at: left}}
  with one companion it fights:
    A: {base: [Sacred Protector, {might: 1, as: ally}]}
    B: {left: [{might: 7, as: foe}]}
    sequence:
      - do: [A moves Sacred Protector and ally to left, settle]
        expect: {foe: {at: trash}}

Aurok General:
  it is empowered for its cost, and only once:
    A: {base: [Aurok General as unit], runes: [{card: order, count: 3}]}
    sequence:
      - do: A activates unit
        expect: {unit: {empowered: false, might: 5}, A: {ready_runes: 0, runes: 2}}
      - do: resolve
        expect: {unit: {empowered: true, might: 7}}
      - refused: A activates unit
        because: forbidden
  it strengthens only its own side's Empowered units:
    A:
      base:
        - Aurok General as general
        - {might: 1, as: plain}
        - {might: 1, as: risen, empowered: true}
    B: {base: [{might: 1, as: foe, empowered: true}]}
    sequence:
      - do: A activates general
        expect: {risen: {might: 1}}
      - do: resolve
        expect: {risen: {might: 3}, plain: {might: 1}, foe: {might: 1}}

Decree of Unity:
  it kills only something of Chaos:
    A: {hand: [Decree of Unity as decree]}
    B: {base: [Shipyard Skulker as skulker, Shadow Fiend as fiend]}
    sequence:
      - refused: A plays decree on fiend
        because: target
      - do: [A plays decree on skulker, resolve]
        expect: {skulker: {at: trash}}

Fallen Feline:
  the name is given on resolution, and stops only opponents' copies:
    A: {hand: [Fallen Feline as feline, Stupefy as mine], left: [{might: 2, as: ally}]}
    B: {hand: [Stupefy as theirs, Gust]}
    sequence:
      - choices: [A chooses theirs]
        do: [A plays feline to left, resolve, A plays mine on ally, A passes]
      - refused: B plays theirs on ally
        because: forbidden
      - do: [B plays Gust on feline, resolve, A passes, B plays theirs on ally]
        expect: {game: {chain: 2}}
  it stops a facedown spell too:
    A: {left: [{card: Fallen Feline, named: Hidden Blade}], hand: [Dredge Up]}
    B: {right: [{might: 1, as: guard}, {card: Hidden Blade, facedown: true}]}
    sequence:
      - do: [A plays Dredge Up, A passes]
      - refused: B plays Hidden Blade on guard
        because: forbidden
  in base it stops nothing:
    A: {base: [{card: Fallen Feline, named: Stupefy, as: feline}], hand: [Dredge Up]}
    B: {hand: [Stupefy]}
    sequence:
      - do: [A plays Dredge Up, A passes, B plays Stupefy on feline]
        expect: {game: {chain: 2}}

Glowstone:
  handed over, it goes off at the end of the other player's turn:
    A: {base: [Glowstone, {might: 5, as: ally}]}
    B: {base: [{might: 5, as: foe}]}
    sequence:
      - do: [A activates Glowstone with empower, resolve, A activates Glowstone on B, resolve]
        expect: {Glowstone: {controller: B, at: base}}
      - do: [A ends the turn, settle]
        expect: {foe: {at: base}}
      - do: [B ends the turn, settle]
        expect: {foe: {at: trash}, ally: {at: base}, A: {trash: 1}}

Kayle, Justified:
  each of three statuses adds 2, and the third gives keywords:
    A: {left: [{card: Kayle Justified, as: kayle, empowered: true}]}
    sequence:
      - do: [A activates kayle, resolve]
        expect: {kayle: {times_empowered: 2, might: 7}}
      - refused: A moves kayle to right
        because: place
      - do: [A activates kayle, resolve]
        expect: {kayle: {times_empowered: 3, might: 9}}
      - do: [A activates kayle, resolve]
        expect: {kayle: {times_empowered: 3, might: 9}}
      - do: A moves kayle to right
        expect: {kayle: {at: right}}

Kennen, Keeper of Balance:
  attacking, he pays to stun, and has +2 beside a stunned enemy:
    A: {base: [Kennen Keeper of Balance as kennen], runes: [order, order]}
    B: {left: [{might: 5, as: foe}]}
    sequence:
      - choices: [A chooses foe]
        do: A moves kennen to left
        expect: {kennen: {might: 2}, A: {ready_runes: 0}}
      - do: resolve
        expect: {foe: {stunned: true}, kennen: {might: 4}}
  he can be hidden, and stuns as he is played:
    A: {hand: [Kennen Keeper of Balance as kennen], left: [{might: 1, as: ally}]}
    sequence:
      - do:
          - A hides kennen at left
          - A ends the turn
          - B ends the turn
          - A plays kennen on ally
          - resolve
        expect: {ally: {stunned: true}, kennen: {might: 2}}

Ambessa, Respected and Feared:
  it is empowered for its cost, and only once:
    A: {base: [Ambessa Respected and Feared as unit], runes: [{card: order, count: 2}]}
    sequence:
      - do: A activates unit
        expect: {unit: {empowered: false, might: 5}, A: {ready_runes: 0, runes: 0}}
      - do: resolve
        expect: {unit: {empowered: true, might: 5}}
      - refused: A activates unit
        because: forbidden
  Empowered, it has Assault 2:
    A: {base: [{card: Ambessa Respected and Feared, as: unit, empowered: true}]}
    B: {left: [{might: 1}]}
    sequence:
      - do: A moves unit to left
        expect: {unit: {might: 7}}
  attacking, she kills a unit smaller than she is with Assault:
    A: {base: [{card: Ambessa Respected and Feared, as: ambessa, empowered: true}]}
    B: {left: [{might: 6, as: less}, {might: 7, as: equal}]}
    sequence:
      - do: [A moves ambessa to left, resolve]
        expect: {less: {at: trash}, equal: {at: left}}

Shady Spectacles:
  the wearer copies printed traits, keeps its own statuses, and reverts when they are killed:
    A:
      base:
        - Shady Spectacles as specs
        - {might: 1, as: spy, buffs: 1}
        - {card: Brutal Hunter, empowered: true}
      hand: [Brittle Steel]
    sequence:
      - do: [A activates specs on spy, resolve]
        expect: {spy: {might: 5, empowered: false}}
      - do: [A activates spy, resolve]
        expect: {spy: {might: 7}}
      - do: [A plays Brittle Steel on specs, resolve]
        expect: {spy: {might: 2, empowered: true}}
  with no other friendly unit there is no copy:
    A: {base: [Shady Spectacles as specs, {might: 1, as: spy}]}
    B: {base: [Cloud Drake]}
    sequence:
      - do: [A activates specs on spy, resolve]
        expect: {spy: {might: 1}, specs: {attached_to: spy}}
  a copy of Aphelios does not see the attaching:
    A: {base: [Shady Spectacles as specs, {might: 1, as: spy}, Aphelios Exalted]}
    sequence:
      - do: [A activates specs on spy, resolve]
        expect: {events: {copy_made: 1, ability_triggered: 0}}
  a board can start with the copy, which ends as they are taken by another unit:
    A:
      base:
        - {card: Shady Spectacles, as: specs, attached_to: spy}
        - {card: Shadow Fiend, as: spy, copy_of: Cloud Drake}
      hand: [Riven Shattered as riven]
    sequence:
      - do: settle
        expect: {spy: {might: 5}}
      - do: [A plays riven on specs, settle]
        expect: {spy: {might: 2}, riven: {might: 2}}
  two pairs end separately:
    A:
      base:
        - Shady Spectacles as first
        - Shady Spectacles as second
        - {might: 1, as: spy}
        - Cloud Drake as drake
        - Shadow Fiend as fiend
      hand: [Brittle Steel]
    sequence:
      - choices: [A chooses drake]
        do: [A activates first on spy, resolve]
        expect: {spy: {might: 5}}
      - choices: [A chooses fiend]
        do: [A activates second on spy, resolve]
        expect: {spy: {might: 2}}
      - do: [A plays Brittle Steel on first, resolve]
        expect: {spy: {might: 2}}
      - do: [A plays Brittle Steel on second, resolve]
        expect: {spy: {might: 1}}

Shen, Leader of the Kinkou Order:
  he scores again only with exactly one companion:
    turn: B
    A:
      left: [Shen Leader of the Kinkou Order, {might: 1}]
      right: [Shen Leader of the Kinkou Order]
    sequence:
      - do: [B ends the turn, settle]
        expect: {A: {points: 3}}
  he has Shield:
    A: {base: [{might: 1, as: foe}]}
    B: {left: [Shen Leader of the Kinkou Order as shen]}
    sequence:
      - do: A moves foe to left
        expect: {shen: {might: 8}}
