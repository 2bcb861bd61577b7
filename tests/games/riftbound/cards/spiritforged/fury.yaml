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
