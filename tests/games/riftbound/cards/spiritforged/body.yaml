Akshan, Mischievous:
  Weaponmaster equips it for free:
    A: {hand: [Akshan Mischievous as it], base: [Doran's Blade as blade]}
    sequence:
      - {do: [A plays it on blade, resolve], expect: {it: {might: 6}, events: {cost_paid: 1}}}
  he wears stolen Equipment until he leaves:
    A: {hand: [Akshan Mischievous as it, Vengeance]}
    B: {left: [{might: 1, as: foe}, {card: Doran's Blade, as: blade, attached_to: foe}]}
    sequence:
      - do: [A plays it with body, settle]
        expect: {blade: {controller: A, attached_to: it}, foe: {might: 1}}
      - {do: [A plays Vengeance on it, settle], expect: {blade: {controller: B, at: base}}}
  gone in answer, he takes nothing:
    A: {hand: [Akshan Mischievous as it, Retreat]}
    B: {base: [Poro Snax as snax]}
    sequence:
      - do: [A plays it with body, A plays Retreat on it, settle]
        expect: {snax: {controller: B}, events: {control_taken: 0}}
  the later theft wins, and the earlier outlasts it:
    A: {hand: [Akshan Mischievous as first, Vengeance]}
    B: {base: [Poro Snax as snax], hand: [Akshan Mischievous as second]}
    sequence:
      - do: [A plays first with body, settle, A ends the turn, B plays second with body, settle]
        expect: {snax: {controller: B}}
      - do: [B ends the turn, A plays Vengeance on second, settle]
        expect: {snax: {controller: A}}
  one line can aim both of his play effects:
    A: {hand: [Akshan Mischievous as it], base: [Doran's Blade as mine, Long Sword]}
    B: {base: [B.F. Sword as theirs, Gold]}
    sequence:
      - {do: [A plays it on mine and theirs with body, settle], expect: {it: {might: 9}}}

Ancient Henge:
  it turns Energy into Power at once:
    A: {base: [Ancient Henge as it], runes: [fury, calm, mind]}
    sequence:
      - choices: A chooses 2
        do: A activates it
        expect: {A: {power: 2, ready_runes: 1}, game: {chain: 0}}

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

Buhru Captain:
  it draws:
    A: {hand: [Buhru Captain as it]}
    sequence:
      - choices: [A accepts, A chooses draw]
        do: [A plays it, resolve]
        expect: {A: {hand: 1}, it: {buffs: 0}}
  or is buffed:
    A: {hand: [Buhru Captain as it]}
    sequence:
      - choices: [A accepts]
        do: [A plays it with buff, resolve]
        expect: {A: {hand: 0}, it: {buffs: 1}}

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

Fae Dragon:
  it buffs, and a spent buff makes a Gold:
    A: {hand: [Fae Dragon as it], base: [Sett Brawler as sett]}
    sequence:
      - {do: [A plays it on it and sett, resolve], expect: {it: {buffs: 1}, sett: {buffs: 1}}}
      - {do: [A activates sett, settle], expect: {Gold: {exhausted: true}}}

Fiora, Peerless:
  one on one she doubles for the combat:
    A: {base: [{card: Fiora Peerless, as: it, buffs: 1}]}
    B: {left: [{might: 7}]}
    sequence:
      - {do: [A moves it to left, resolve], expect: {it: {might: 8}}}
      - {do: settle, expect: {it: {at: left, might: 4}}}
  not against two:
    A: {base: [Fiora Peerless as it]}
    B: {left: [{might: 1}, {might: 1}]}
    sequence:
      - {do: A moves it to left, expect: {game: {chain: 0}}}
  nor with help:
    A: {base: [Fiora Peerless as it, {might: 1, as: ally}]}
    B: {left: [{might: 1}]}
    sequence:
      - {do: A moves it and ally to left, expect: {game: {chain: 0}}}

Here to Help:
  it can be hidden:
    A: {hand: [Here to Help as it], left: [{might: 1}]}
    sequence:
      - {do: A hides it at left, expect: {it: {facedown: true}}}
  a unit joins the defense for 3 less:
    turn: B
    A: {hand: [Here to Help, Mega-Mech as big], left: [{might: 1}], runes: [{card: body, count: 6}]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - choices: A chooses big
        do: [B moves foe to left, B passes, A plays Here to Help, resolve]
        expect: {big: {role: defender}, A: {ready_runes: 0}}
  without a battlefield nothing is played:
    A: {hand: [Here to Help, Mega-Mech as big]}
    sequence:
      - {do: [A plays Here to Help, settle], expect: {big: {at: hand}}}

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

Jax, Unrelenting:
  his own Weaponmaster lets him draw for 1:
    A:
      hand: [Jax Unrelenting as it]
      base: [Doran's Blade as blade]
      runes: [{card: body, count: 5}]
    sequence:
      - {do: A plays it on blade}
      - {choices: A accepts for it, do: settle, expect: {A: {hand: 1, ready_runes: 0}}}

Kato the Arm:
  Deflect costs the opponent 1 more Power:
    turn: B
    A: {left: [Kato the Arm as it]}
    B: {hand: [Cleave], runes: [fury]}
    sequence:
      - {do: B plays Cleave on it, expect: {B: {runes: 0}}}
  another unit gets his current Might and keywords:
    A:
      base: [Kato the Arm as it, {card: Boots of Swiftness, attached_to: it}]
      right: [{might: 1, as: ally}]
    sequence:
      - {do: [A moves it to left, settle], expect: {ally: {might: 6}}}
      - {do: A moves ally to left, expect: {ally: {at: left}}}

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

Ruin Runner:
  only its own side can choose it:
    A: {hand: [Cleave as mine], base: [Ruin Runner as it]}
    B: {hand: [Frigid Touch]}
    sequence:
      - {do: [A plays mine on it, A passes]}
      - {refused: B plays Frigid Touch on it, because: target}
  what chooses nothing still works:
    turn: B
    A: {base: [Ruin Runner as it]}
    B: {hand: [Downwell]}
    sequence:
      - {do: [B plays Downwell, settle], expect: {it: {at: hand}}}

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

Sivir, Ambitious:
  Deflect costs the opponent 2 more Power:
    turn: B
    A: {left: [Sivir Ambitious as it]}
    B: {hand: [Cleave], runes: [fury, fury]}
    sequence:
      - {do: B plays Cleave on it, expect: {B: {runes: 0}}}
  she deals the excess to another unit:
    A: {base: [Sivir Ambitious as it]}
    B: {left: [{might: 1}], base: [{might: 9, as: foe}]}
    sequence:
      - {choices: A accepts for it, do: [A moves it to left, settle], expect: {foe: {damage: 6}}}
  4 is not enough:
    A: {base: [Sivir Ambitious as it]}
    B: {left: [{might: 3}], base: [{might: 9, as: foe}]}
    sequence:
      - {do: [A moves it to left, settle], expect: {foe: {damage: 0}}}

Strike Down:
  an equipped unit strikes and then drops an Equipment:
    A:
      hand: [Strike Down]
      base:
        - {might: 1, as: ally}
        - {card: Doran's Blade, as: blade, attached_to: ally}
        - {might: 5, as: bare}
    B: {base: [{might: 9, as: foe}]}
    sequence:
      - {refused: A plays Strike Down on bare and foe, because: target}
      - do: [A plays Strike Down on ally and foe, resolve]
        expect: {foe: {damage: 3}, blade: {attached_to: none}}
  disarmed in answer, it does nothing:
    A:
      hand: [Strike Down]
      base: [{might: 1, as: ally}, {card: Doran's Blade, as: blade, attached_to: ally}]
    B: {hand: [Angle Shot], base: [{might: 9, as: foe}]}
    sequence:
      - do:
          - A plays Strike Down on ally and foe and blade
          - A passes
          - B plays Angle Shot on ally and blade
          - settle
        expect: {foe: {damage: 0}}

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

Yone, Blademaster:
  Weaponmaster equips it for free:
    A: {hand: [Yone Blademaster as it], base: [Doran's Blade as blade]}
    sequence:
      - {do: [A plays it on blade, resolve], expect: {it: {might: 7}, events: {cost_paid: 1}}}
  an uncontrolled battlefield lets him strike a base:
    A: {base: [Yone Blademaster as it]}
    B: {base: [{might: 9, as: foe}], right: [{might: 1}]}
    sequence:
      - {do: [A moves it to left, settle], expect: {foe: {damage: 5}}}
  one taken from the opponent does not:
    A: {base: [Yone Blademaster as it]}
    B: {base: [{might: 9, as: foe}], left: [{might: 1}]}
    sequence:
      - {do: [A moves it to left, settle], expect: {foe: {damage: 0}, A: {points: 1}}}

Yordle Explorer:
  only a printed cost of 2 Power draws:
    A: {base: [Yordle Explorer as it], hand: [Punch First, Danger Zone]}
    sequence:
      - {do: [A plays Danger Zone with repeat, settle], expect: {A: {hand: 1}}}
      - {do: [A plays Punch First on it, settle], expect: {A: {hand: 1}}}
