Boneshiver:
  Equip takes its cost and adds 2 Might:
    A: {base: [Boneshiver as it, {might: 2, as: ally}], runes: [body]}
    sequence:
      - do: [A activates it on ally, resolve]
        expect: {it: {attached_to: ally}, ally: {might: 4}, A: {runes: 0, ready_runes: 0}}
  conquering channels a rune exhausted:
    A: {base: [{might: 2, as: ally}, {card: Boneshiver, as: it, attached_to: ally}], runes: []}
    sequence:
      - {do: [A moves ally to left, settle], expect: {A: {runes: 1, ready_runes: 0}}}
  Weaponmaster still owes its Energy:
    A: {hand: [Veteran Poro as poro], base: [Boneshiver as it], runes: [calm, calm, calm]}
    sequence:
      - do: [A plays poro on it, resolve]
        expect: {it: {attached_to: poro}, A: {runes: 3, ready_runes: 0}}
  without that Energy it stays put:
    A: {hand: [Veteran Poro as poro], base: [Boneshiver as it], runes: [calm, calm]}
    sequence:
      - {do: [A plays poro on it, resolve], expect: {it: {attached_to: none}}}

Combat Chef:
  Weaponmaster equips it for free:
    A: {hand: [Combat Chef as it], base: [Doran's Blade as blade]}
    sequence:
      - {do: [A plays it on blade, resolve], expect: {it: {might: 7}, events: {cost_paid: 1}}}

Dauntless Vanguard:
  it can be played into an attack, but not to an open battlefield:
    A: {hand: [Dauntless Vanguard as it]}
    B: {left: [{might: 1}]}
    sequence:
      - {refused: A plays it to right, because: place}
      - {do: A plays it to left, expect: {it: {role: attacker}}}

Direwing:
  only the second enters ready:
    A: {hand: [Direwing as one, Direwing as two]}
    sequence:
      - {do: [A plays one, A plays two], expect: {one: {exhausted: true}, two: {exhausted: false}}}

Hexdrinker:
  Equip takes its cost and adds 1 Might:
    A: {base: [Hexdrinker as it, {might: 2, as: ally}], runes: [body]}
    sequence:
      - do: [A activates it on ally, resolve]
        expect: {it: {attached_to: ally}, ally: {might: 3}, A: {runes: 0, ready_runes: 0}}
  the wearer has Deflect:
    turn: B
    A: {base: [{might: 2, as: ally}, {card: Hexdrinker, as: it, attached_to: ally}]}
    B: {hand: [Cleave], runes: [fury]}
    sequence:
      - {do: B plays Cleave on ally, expect: {B: {runes: 0}}}

Jaull-Fish:
  Accelerate has it enter ready:
    A: {hand: [Jaull-Fish as it]}
    sequence:
      - {do: [A plays it with accelerate], expect: {it: {exhausted: false}}}
  each of your Mighty units takes off 2:
    A:
      hand: [Jaull-Fish]
      base: [{might: 5}, {might: 4, buffs: 1}, {might: 4}]
      runes: [{card: body, count: 4}]
    B: {base: [{might: 5}]}
    sequence:
      - {do: A plays Jaull-Fish, expect: {A: {ready_runes: 1}}}

Laurent Bladekeeper:
  it moves between battlefields:
    A: {left: [Laurent Bladekeeper as it]}
    sequence:
      - {do: A moves it to right, expect: {it: {at: right}}}

Lucian, Merciless:
  Weaponmaster equips it for free:
    A: {hand: [Lucian Merciless as it], base: [Doran's Blade as blade]}
    sequence:
      - {do: [A plays it on blade, resolve], expect: {it: {might: 5}, events: {cost_paid: 1}}}
  only his first conquer readies him:
    A: {base: [Lucian Merciless as it], hand: [Gem Jammer]}
    sequence:
      - do: [A plays Gem Jammer on it, resolve, A moves it to left, settle]
        expect: {it: {exhausted: false}}
      - {do: [A moves it to right, settle], expect: {it: {exhausted: true}, A: {points: 2}}}

Marching Orders:
  nothing dies between the two fights:
    A: {hand: [Marching Orders], base: [{might: 3, as: ally}, {might: 1, as: scout}]}
    B: {left: [{might: 3, as: one}, {might: 2, as: two}], base: [{might: 1, as: home}]}
    sequence:
      - {do: A moves scout to right}
      - {refused: A plays Marching Orders on ally and home, because: target}
      - do: [A plays Marching Orders on ally and one then ally and two with repeat, resolve]
        expect: {one: {at: trash}, two: {at: trash}, ally: {at: trash}}

Petricite Monument:
  your units have Deflect until it crumbles:
    turn: B
    A: {base: [Petricite Monument as it, {might: 2, as: ally}]}
    B: {hand: [Cleave], runes: [fury]}
    sequence:
      - {do: [B plays Cleave on ally, resolve], expect: {B: {runes: 0}}}
      - {do: [B ends the turn, settle], expect: {it: {at: trash}}}

Punch First:
  it gives 5 in a showdown:
    A: {hand: [Punch First], base: [{might: 1, as: ally}]}
    sequence:
      - do: [A moves ally to left, A plays Punch First on ally, resolve]
        expect: {ally: {might: 6}}

Sea Monkey:
  only the one that paid is buffed:
    A: {hand: [Sea Monkey as one, Sea Monkey as two], runes: [{card: body, count: 5}]}
    sequence:
      - do: [A plays one with additional cost, settle, A plays two, settle]
        expect: {one: {buffs: 1}, two: {buffs: 0}, A: {ready_runes: 0}}

Show of Strength:
  it counts your Mighty units as it resolves:
    A: {hand: [Show of Strength, Cleave], base: [{might: 5, as: ally}, {might: 6}, {might: 4}]}
    B: {base: [{might: 5}]}
    sequence:
      - {do: [A plays Cleave on ally, A plays Show of Strength, resolve], expect: {A: {hand: 2}}}

Trinity Force:
  Equip takes its cost and adds 2 Might:
    A: {base: [Trinity Force as it, {might: 2, as: ally}], runes: [body]}
    sequence:
      - do: [A activates it on ally, resolve]
        expect: {it: {attached_to: ally}, ally: {might: 4}, A: {runes: 0, ready_runes: 0}}
  holding gives a second point:
    turn: B
    A: {left: [{might: 2, as: ally}, {card: Trinity Force, as: it, attached_to: ally}]}
    sequence:
      - {do: [B ends the turn, settle], expect: {A: {points: 2}}}

Veteran Poro:
  it equips without the Power, by a trigger:
    A: {hand: [Veteran Poro as poro], base: [Doran's Blade as blade], runes: [calm, calm]}
    sequence:
      - {do: A plays poro on blade, expect: {blade: {attached_to: none}, game: {chain: [poro]}}}
      - {do: resolve, expect: {blade: {attached_to: poro}, poro: {might: 4}, A: {runes: 2}}}
  it takes Equipment from another unit:
    A:
      hand: [Veteran Poro as poro]
      left: [{might: 1, as: old}, {card: Doran's Blade, as: blade, attached_to: old}]
    sequence:
      - do: [A plays poro on blade, resolve]
        expect: {blade: {at: base}, old: {might: 1}, poro: {might: 4}}
  it is optional, and cannot take enemy Equipment:
    A: {hand: [Veteran Poro as poro], base: [Doran's Blade as blade]}
    B: {base: [Doran's Blade as theirs]}
    sequence:
      - {refused: A plays poro on theirs, because: target}
      - {choices: A declines for poro, do: A plays poro, expect: {game: {chain: 0}}}

Warmog's Armor:
  Equip takes its cost and adds 1 Might:
    A: {base: [Warmog's Armor as it, {might: 2, as: ally}], runes: [body]}
    sequence:
      - do: [A activates it on ally, resolve]
        expect: {it: {attached_to: ally}, ally: {might: 3}, A: {runes: 0, ready_runes: 0}}
  conquering buffs the wearer:
    A: {base: [{might: 2, as: ally}, {card: Warmog's Armor, as: it, attached_to: ally}]}
    sequence:
      - {do: [A moves ally to left, settle], expect: {ally: {buffs: 1}}}
