Against the Odds:
  it gives 2 for each enemy there:
    A: {hand: [Against the Odds, Cleave], base: [{might: 1, as: ally}, {might: 1, as: home}]}
    B: {left: [{might: 1}, {might: 1}], right: [{might: 1}]}
    sequence:
      - {do: [A moves ally to left, A plays Cleave on home]}
      - {refused: A plays Against the Odds on home, because: target}
      - {do: [A plays Against the Odds on ally, resolve], expect: {ally: {might: 5}}}

Angle Shot:
  it attaches on a chain:
    A: {hand: [Angle Shot, Cleave], base: [{might: 1, as: ally}, Doran's Blade as blade]}
    B: {base: [Long Sword as theirs]}
    sequence:
      - {do: A plays Cleave on ally}
      - {refused: A plays Angle Shot on ally and theirs, because: target}
      - do: [A plays Angle Shot on ally and blade, resolve]
        expect: {blade: {attached_to: ally}, A: {hand: 1}}
  it detaches an enemy's Equipment:
    A: {hand: [Angle Shot]}
    B: {left: [{might: 1, as: foe}, {card: Doran's Blade, as: blade, attached_to: foe}]}
    sequence:
      - do: [A plays Angle Shot on foe and blade, resolve]
        expect: {blade: {attached_to: none, at: base}, A: {hand: 1}}
  it can leave things as they are:
    A: {hand: [Angle Shot]}
    B: {left: [{might: 1, as: foe}, {card: Doran's Blade, as: blade, attached_to: foe}]}
    sequence:
      - do: [A plays Angle Shot on foe and blade with attach, resolve]
        expect: {blade: {attached_to: foe}, A: {hand: 1}}

Armed Assailant:
  Accelerate has it enter ready:
    A: {hand: [Armed Assailant as it]}
    sequence:
      - {do: [A plays it with accelerate], expect: {it: {exhausted: false}}}
  Weaponmaster equips it for free:
    A: {hand: [Armed Assailant as it], base: [Doran's Blade as blade]}
    sequence:
      - {do: [A plays it on blade, resolve], expect: {it: {might: 8}, events: {cost_paid: 1}}}

Assembly Rig:
  a unit from the trash pays for a Mech:
    A: {base: [Assembly Rig as it], left: [{might: 1}], trash: [Pouty Poro as poro, Cleave]}
    sequence:
      - {do: A activates it, expect: {poro: {at: deck}, it: {exhausted: true}}}
      - {do: resolve, expect: {Mech: {at: base, might: 3, exhausted: true}}}
  a spell will not do:
    A: {base: [Assembly Rig as it], trash: [Cleave]}
    sequence:
      - {refused: A activates it, because: cost}

Battering Ram:
  each earlier card takes off 1, even if countered:
    A:
      hand: [Battering Ram, Cleave, Doran's Shield]
      base: [{might: 1, as: ally}]
      runes: [{card: fury, count: 6}]
    B: {hand: [Defy]}
    sequence:
      - do:
          - A plays Doran's Shield
          - A plays Cleave on ally
          - A passes
          - B plays Defy on Cleave
          - settle
      - {do: A plays Battering Ram, expect: {A: {ready_runes: 1}}}
  it costs at least 1:
    A:
      hand:
        - Battering Ram
        - Seal of Rage as s1
        - Seal of Rage as s2
        - Seal of Rage as s3
        - Seal of Rage as s4
        - Seal of Rage as s5
      runes: [{card: fury, count: 6}]
    sequence:
      - do: [A plays s1, A plays s2, A plays s3, A plays s4, A plays s5]
        expect: {A: {ready_runes: 1}}
      - {do: A plays Battering Ram, expect: {A: {ready_runes: 0}}}

Blast Corps Cadet:
  paid, it deals 2 at a battlefield:
    A: {hand: [Blast Corps Cadet as it], runes: [fury, calm, calm]}
    B: {left: [{might: 3, as: foe}]}
    sequence:
      - do: [A plays it on foe with fury, resolve]
        expect: {foe: {damage: 2}, A: {runes: 2, ready_runes: 0}}
  unpaid, it does not trigger:
    A: {hand: [Blast Corps Cadet as it]}
    B: {left: [{might: 3, as: foe}]}
    sequence:
      - {do: A plays it, expect: {game: {chain: 0}}}

Blood Rush:
  repeated, the Assault adds up:
    A: {hand: [Blood Rush], base: [{might: 1, as: ally}]}
    B: {left: [{might: 9}]}
    sequence:
      - do: [A moves ally to left, A plays Blood Rush on ally then ally with repeat, resolve]
        expect: {ally: {might: 5}}

Bushwhack:
  it can be hidden:
    A: {hand: [Bushwhack as it], left: [{might: 1}]}
    sequence:
      - {do: A hides it at left, expect: {it: {facedown: true}}}
  friendly units enter ready for the turn, but the Gold does not:
    A: {hand: [Bushwhack, Shipyard Skulker as one, Shipyard Skulker as two]}
    sequence:
      - do: [A plays Bushwhack, settle, A plays one]
        expect: {one: {exhausted: false}, Gold: {exhausted: true, at: base}}
      - {do: [A ends the turn, B ends the turn, A plays two], expect: {two: {exhausted: true}}}

Detonate:
  the gear's controller draws:
    A: {hand: [Detonate]}
    B: {base: [Gold]}
    sequence:
      - {do: [A plays Detonate on Gold, resolve], expect: {B: {gear: 0, hand: 2}, A: {hand: 0}}}
  nobody draws if the gear has gone:
    A: {hand: [Detonate]}
    B: {base: [Gold]}
    sequence:
      - {do: [A plays Detonate on Gold, A passes, B activates Gold, settle], expect: {B: {hand: 0}}}

Draven, Vanquisher:
  Fury buys 2 Might, and winning a Gold:
    A: {base: [Draven Vanquisher as it], runes: [fury]}
    B: {left: [{might: 5}]}
    sequence:
      - choices: A accepts for it
        do: [A moves it to left, settle]
        expect: {it: {might: 6}, Gold: {exhausted: true}, A: {runes: 0}}
  conquering without a combat is no win:
    A: {base: [Draven Vanquisher as it]}
    sequence:
      - {do: [A moves it to left, settle], expect: {A: {gear: 0}}}

Dunebreaker:
  it enters ready with two cards left, not three:
    A: {hand: [Dunebreaker as one, Dunebreaker as two, blank, blank]}
    sequence:
      - {do: [A plays one, A plays two], expect: {one: {exhausted: true}, two: {exhausted: false}}}
  holding draws 2:
    turn: B
    A: {left: [Dunebreaker]}
    sequence:
      - {do: [B ends the turn, settle], expect: {A: {hand: 3}}}

Eager Drakehound:
  it enters ready:
    A: {hand: [Eager Drakehound as it]}
    sequence:
      - {do: A plays it, expect: {it: {exhausted: false}}}

Ferrous Forerunner:
  it leaves two Mechs in base:
    A: {left: [Ferrous Forerunner as it], hand: [Vengeance]}
    sequence:
      - {do: [A plays Vengeance on it, settle], expect: {A: {units: 2}, new Mech: {at: base}}}

Gem Jammer:
  a unit can gank:
    A: {hand: [Gem Jammer], left: [{might: 2, as: ally}]}
    sequence:
      - do: [A plays Gem Jammer on ally, resolve, A moves ally to right]
        expect: {ally: {at: right}}

Long Sword:
  it joins a chain and attaches by a trigger:
    turn: B
    A: {hand: [Long Sword as sword], left: [{might: 2, as: ally}]}
    B: {hand: [Hextech Ray]}
    sequence:
      - do: [B plays Hextech Ray on ally, B passes, A plays sword on ally]
        expect: {sword: {at: base}, game: {chain: [sword, Hextech Ray]}}
      - {do: settle, expect: {ally: {might: 4, damage: 3}}}
  Equip costs Fury:
    A: {base: [Long Sword as sword, {might: 2, as: ally}], runes: [calm, fury]}
    sequence:
      - {do: [A activates sword on ally, resolve], expect: {ally: {might: 4}, fury: {at: deck}}}

Lucian, Gunslinger:
  he deals all his Assault, counted on resolution:
    A: {base: [Lucian Gunslinger as it, {card: Serrated Dirk, attached_to: it}]}
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - {do: [A moves it to left, resolve], expect: {foe: {damage: 3}}}

Minotaur Reckoner:
  nobody's units can move to base:
    A: {base: [Minotaur Reckoner], left: [{might: 2, as: ally}], hand: [Charm]}
    B: {right: [{might: 2, as: foe}]}
    sequence:
      - {refused: A moves ally to base, because: forbidden}
      - {do: [A plays Charm on foe to base, settle], expect: {foe: {at: right}}}
  recalls still happen:
    A: {base: [Minotaur Reckoner, {might: 0, as: ally}]}
    B: {left: [{might: 2, stunned: true}]}
    sequence:
      - {do: [A moves ally to left, settle], expect: {ally: {at: base}}}

Perched Grimwyrm:
  it goes only to a battlefield conquered this turn:
    A: {hand: [Perched Grimwyrm as it], base: [{might: 1, as: ally}], right: [{might: 1}]}
    sequence:
      - {refused: A plays it to base, because: forbidden}
      - {do: [A moves ally to left, settle]}
      - {refused: A plays it to right, because: forbidden}
      - {do: A plays it to left, expect: {it: {at: left}}}
  holding is not conquering:
    turn: B
    A: {hand: [Perched Grimwyrm as it], left: [{might: 1}]}
    sequence:
      - {do: B ends the turn}
      - {refused: A plays it to left, because: forbidden}

Piercing Light:
  the first must be at a battlefield, and the second another:
    A: {hand: [Piercing Light]}
    B: {left: [{might: 9, as: one}], base: [{might: 9, as: two}]}
    sequence:
      - {refused: A plays Piercing Light on two, because: target}
      - {refused: A plays Piercing Light on one and one, because: target}
      - do: [A plays Piercing Light on one and two, resolve]
        expect: {one: {damage: 2}, two: {damage: 2}}
  repeated, it can hit one unit twice:
    A: {hand: [Piercing Light]}
    B: {left: [{might: 9, as: one}], base: [{might: 9, as: two}]}
    sequence:
      - do: [A plays Piercing Light on one and one and two with repeat, resolve]
        expect: {one: {damage: 4}, two: {damage: 2}}
  the second is hit though the first has gone:
    A: {hand: [Piercing Light]}
    B: {hand: [Flash], left: [{might: 9, as: one}], base: [{might: 9, as: two}]}
    sequence:
      - do: [A plays Piercing Light on one and two, A passes, B plays Flash on one, settle]
        expect: {one: {damage: 0}, two: {damage: 2}}

Recurve Bow:
  Equip takes its cost and adds 0 Might:
    A: {base: [Recurve Bow as it, {might: 2, as: ally}], runes: [fury]}
    sequence:
      - do: [A activates it on ally, resolve]
        expect: {it: {attached_to: ally}, ally: {might: 2}, A: {runes: 0, ready_runes: 0}}
  the wearer shoots as it attacks:
    A: {base: [{might: 2, as: ally}, {card: Recurve Bow, as: it, attached_to: ally}]}
    B: {left: [{might: 9, as: foe}], base: [{might: 1}]}
    sequence:
      - {do: [A moves ally to left, resolve], expect: {foe: {damage: 2}}}
  and as it defends:
    turn: B
    A: {left: [{might: 2, as: ally}, {card: Recurve Bow, as: it, attached_to: ally}]}
    B: {base: [{might: 9, as: foe}]}
    sequence:
      - {do: [B moves foe to left, resolve], expect: {foe: {damage: 2}}}

Rek'Sai, Breacher:
  Accelerate has it enter ready:
    A: {hand: [Rek'Sai Breacher as it]}
    sequence:
      - {do: [A plays it with accelerate], expect: {it: {exhausted: false}}}
  Assault adds 1 as it attacks:
    A: {base: [Rek'Sai Breacher as it]}
    B: {left: [{might: 9}]}
    sequence:
      - {do: A moves it to left, expect: {it: {might: 4}}}
  a unit from the champion zone has Accelerate, and one from hand does not:
    A:
      base: [Rek'Sai Breacher]
      champion: Irelia Fervent as chosen
      hand: [Shipyard Skulker as held]
    sequence:
      - {refused: A plays held with accelerate, because: choice}
      - {do: A plays chosen with accelerate, expect: {chosen: {exhausted: false}}}
  a token has it too:
    A: {base: [Rek'Sai Breacher], hand: [Desert's Call], runes: [calm, calm, mind]}
    sequence:
      - choices: A chooses accelerate
        do: [A plays Desert's Call, settle]
        expect: {Sand Soldier: {exhausted: false}, A: {runes: 2, ready_runes: 0}}
  Accelerate is not the unit's own additional cost:
    A: {base: [Rek'Sai Breacher], hand: [Arcane Shift], left: [Sea Monkey as monkey]}
    B: {right: [{might: 9, as: foe}]}
    sequence:
      - choices: [A declines for monkey]
        do: [A plays Arcane Shift on monkey and foe to base with accelerate, settle]
        expect: {monkey: {exhausted: false, buffs: 0}}

Rell, Magnetic:
  Tank takes the combat damage first:
    turn: B
    A: {left: [Rell Magnetic as it, {might: 1, as: small}]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - {do: [B moves foe to left, settle], expect: {small: {at: left}}}
  she plays cheap Equipment for free and wears it:
    A: {base: [Rell Magnetic as it], hand: [Doran's Blade as blade, B.F. Sword], runes: []}
    B: {left: [{might: 1}]}
    sequence:
      - choices: [A accepts for it, A chooses blade]
        do: [A moves it to left, resolve, resolve]
        expect: {blade: {attached_to: it}, it: {might: 6}}

Rengar, Pouncing:
  he joins your attack:
    A: {hand: [Rengar Pouncing as it], base: [{might: 1, as: ally}]}
    B: {left: [{might: 1}], right: [{might: 1}]}
    sequence:
      - {do: A moves ally to left}
      - {refused: A plays it to right, because: place}
      - {do: A plays it to left, expect: {it: {role: attacker, might: 5}}}
  a showdown without a combat is no attack:
    A: {hand: [Rengar Pouncing as it], base: [{might: 1, as: ally}]}
    sequence:
      - {do: A moves ally to left}
      - {refused: A plays it to left, because: place}

Rumble, Hotheaded:
  Assault adds 1 as it attacks:
    A: {base: [Rumble Hotheaded as it]}
    B: {left: [{might: 9}]}
    sequence:
      - {do: A moves it to left, expect: {it: {might: 5}}}
  a recycled token's Might comes off the Mech's cost:
    A:
      base: [Rumble Hotheaded as it, {card: Mech, buffs: 1}]
      trash: [Mega-Mech as big]
      runes: [{card: fury, count: 4}]
    sequence:
      - choices: [A accepts for it, A chooses base]
        do: [A moves it to left, settle]
        expect: {Mech: {at: gone}, big: {at: base}, A: {ready_runes: 1}}

Sentinel Adept:
  Weaponmaster equips it for free:
    A: {hand: [Sentinel Adept as it], base: [Doran's Blade as blade]}
    sequence:
      - {do: [A plays it on blade, resolve], expect: {it: {might: 5}, events: {cost_paid: 1}}}

Serrated Dirk:
  Equip takes its cost and adds 0 Might:
    A: {base: [Serrated Dirk as it, {might: 2, as: ally}], runes: [fury]}
    sequence:
      - do: [A activates it on ally, resolve]
        expect: {it: {attached_to: ally}, ally: {might: 2}, A: {runes: 0, ready_runes: 0}}
  the wearer attacks with 2 more:
    A: {base: [{might: 2, as: ally}, {card: Serrated Dirk, as: it, attached_to: ally}]}
    B: {left: [{might: 9}]}
    sequence:
      - {do: A moves ally to left, expect: {ally: {might: 4}}}

Skyfall of Areion:
  Equip takes its cost and adds 2 Might:
    A: {base: [Skyfall of Areion as it, {might: 2, as: ally}], runes: [fury]}
    sequence:
      - do: [A activates it on ally, resolve]
        expect: {it: {attached_to: ally}, ally: {might: 4}, A: {runes: 0, ready_runes: 0}}
  a hold effect triggers on a conquer, even for the last point:
    A:
      base:
        - {might: 1, as: ally}
        - {card: Skyfall of Areion, attached_to: ally}
        - {card: Trinity Force, attached_to: ally}
      points: 6
    sequence:
      - {do: [A moves ally to left, settle], expect: {game: {winner: A}}}
  a conquer effect triggers on a hold, for the wearer alone:
    turn: B
    A:
      left:
        - Plundering Poro as one
        - Plundering Poro as two
        - {card: Skyfall of Areion, attached_to: one}
    sequence:
      - do: [B ends the turn, settle]
        expect: {Gold: {exhausted: true}, events: {ability_triggered: 1}}
  a hold effect is among the conquer effects that are activated:
    turn: B
    battlefields: {left: Reckoner's Arena}
    A:
      left:
        - {might: 1, as: ally}
        - {card: Trinity Force, attached_to: ally}
        - {card: Skyfall of Areion, attached_to: ally}
    sequence:
      - {do: [B ends the turn, settle], expect: {A: {points: 3}}}

Sudden Storm:
  it can be hidden:
    A: {hand: [Sudden Storm as it], left: [{might: 1}]}
    sequence:
      - {do: A hides it at left, expect: {it: {facedown: true}}}
  an attacker takes 4 and a defender 2:
    A: {hand: [Sudden Storm as one], base: [{might: 9, as: ally}]}
    B: {hand: [Sudden Storm as two], left: [{might: 9, as: foe}]}
    sequence:
      - do: [A moves ally to left, A plays one on foe, resolve, B plays two on ally, resolve]
        expect: {foe: {damage: 2}, ally: {damage: 4}}

Void Drone:
  it costs 3 from hand:
    A: {hand: [Void Drone], runes: [fury, fury, fury]}
    sequence:
      - {do: A plays Void Drone, expect: {A: {ready_runes: 0}}}
  it costs 1 from the trash:
    A:
      base: [{might: 1, as: ally}, {card: Last Rites, attached_to: ally}]
      trash: [Void Drone as it]
      runes: [fury, fury, fury]
    sequence:
      - choices: [A accepts for ally, A chooses base]
        do: [A moves ally to left, settle]
        expect: {it: {at: base}, A: {ready_runes: 2}}

Void Hatchling:
  the top card may be recycled before the reveal:
    A:
      base: [Void Hatchling as it, Apprentice Smith as smith]
      deck: [Cleave, Doran's Blade as blade, Gust]
    sequence:
      - choices: A accepts for it
        do: [A moves smith to left, resolve]
        expect: {Cleave: {from_bottom: 1}, blade: {at: hand}}
  the opponent's reveals are untouched:
    turn: B
    A: {base: [Void Hatchling]}
    B: {base: [Apprentice Smith as smith]}
    sequence:
      - {do: [B moves smith to left, resolve], expect: {events: {card_looked_at: 0}}}
