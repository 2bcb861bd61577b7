Beast Below:
  it returns one of each:
    A: {hand: [Beast Below], base: [Shipyard Skulker as ally]}
    B: {base: [Mega-Mech as foe]}
    sequence:
      - do: [A plays Beast Below on ally and foe, resolve]
        expect: {ally: {at: hand}, foe: {at: hand}}
  without another friendly unit it returns nothing:
    A: {hand: [Beast Below]}
    B: {base: [Mega-Mech as foe]}
    sequence:
      - {do: [A plays Beast Below, settle], expect: {foe: {at: base}}}

Black Market Broker:
  only a card from facedown makes a Gold:
    A:
      hand: [Block as held]
      left: [Black Market Broker as it, {card: Block, as: hidden, facedown: true}]
    sequence:
      - {do: [A plays held on it, settle], expect: {A: {gear: 0}}}
      - {do: [A plays hidden on it, settle], expect: {Gold: {exhausted: true}}}

Boots of Swiftness:
  Equip takes its cost and adds 2 Might:
    A: {base: [Boots of Swiftness as it, {might: 2, as: ally}], runes: [chaos]}
    sequence:
      - do: [A activates it on ally, resolve]
        expect: {it: {attached_to: ally}, ally: {might: 4}, A: {runes: 0, ready_runes: 0}}
  the wearer ganks:
    A: {left: [{might: 2, as: ally}, {card: Boots of Swiftness, as: it, attached_to: ally}]}
    sequence:
      - {do: A moves ally to right, expect: {it: {at: right}}}

Cull:
  Equip takes its cost and adds 1 Might:
    A: {base: [Cull as it, {might: 2, as: ally}], runes: [chaos]}
    sequence:
      - do: [A activates it on ally, resolve]
        expect: {it: {attached_to: ally}, ally: {might: 3}, A: {runes: 0, ready_runes: 0}}
  conquering makes a Gold:
    A: {base: [{might: 2, as: ally}, {card: Cull, as: it, attached_to: ally}]}
    sequence:
      - {do: [A moves ally to left, settle], expect: {Gold: {exhausted: true}}}

Doran's Ring:
  Equip takes its cost and adds 1 Might:
    A: {base: [Doran's Ring as it, {might: 2, as: ally}], runes: [chaos]}
    sequence:
      - do: [A activates it on ally, resolve]
        expect: {it: {attached_to: ally}, ally: {might: 3}, A: {runes: 0, ready_runes: 0}}
  conquering discards and then draws:
    A:
      base: [{might: 2, as: ally}, {card: Doran's Ring, as: it, attached_to: ally}]
      hand: [Cleave]
    sequence:
      - {do: [A moves ally to left, settle], expect: {Cleave: {at: trash}, A: {hand: 1}}}

Downwell:
  every unit and gear goes, but no facedown card at once:
    A: {hand: [Downwell], base: [Gold, Mega-Mech]}
    B:
      left:
        - Shipyard Skulker as foe
        - {card: Doran's Blade, attached_to: foe}
        - {card: Block, facedown: true}
    sequence:
      - do: [A plays Downwell, settle]
        expect: {A: {hand: 1, gear: 0, units: 0}, B: {hand: 2}, Block: {at: trash}}

Factory Recall:
  it takes Equipment off a defender:
    A: {hand: [Factory Recall], base: [{might: 1, as: mine}]}
    B: {left: [{might: 2, as: foe}, {card: Doran's Blade, as: blade, attached_to: foe}]}
    sequence:
      - do: [A moves mine to left, A plays Factory Recall on blade, resolve]
        expect: {blade: {at: hand}, foe: {might: 2}}

Fae Porter:
  it brings a unit along for Chaos:
    A: {base: [Fae Porter as it, {might: 2, as: ally, exhausted: true}], runes: [chaos]}
    sequence:
      - choices: [A accepts for it, A chooses ally]
        do: [A moves it to left, resolve]
        expect: {ally: {at: left}, A: {runes: 0}}
  not as it moves to base:
    A: {left: [Fae Porter as it, {might: 2}]}
    sequence:
      - {do: A moves it to base, expect: {events: {ability_triggered: 0}}}

Jae Medarda:
  your spell draws, but not your ability:
    A: {base: [Jae Medarda as it, Doran's Blade as blade], hand: [Cleave]}
    sequence:
      - {do: [A activates blade on it, settle], expect: {A: {hand: 1}}}
      - {do: [A plays Cleave on it, resolve], expect: {A: {hand: 1}, game: {chain: [Cleave]}}}
  an enemy spell does not:
    turn: B
    A: {base: [Jae Medarda as it]}
    B: {hand: [Cleave]}
    sequence:
      - {do: [B plays Cleave on it, settle], expect: {A: {hand: 0}}}

Last Rites:
  Equip also recycles two cards:
    A: {base: [Last Rites as it, {might: 2, as: ally}], trash: [Cleave, Gust]}
    sequence:
      - {do: [A activates it on ally, resolve], expect: {ally: {might: 4}, A: {trash: 0}}}
  Weaponmaster does not waive them:
    A: {base: [Last Rites as it], hand: [Veteran Poro as poro], trash: [Cleave]}
    sequence:
      - {do: [A plays poro on it, resolve], expect: {it: {attached_to: none}}}
  conquering plays a unit from the trash, at its cost:
    A:
      base: [{might: 2, as: ally}, {card: Last Rites, as: it, attached_to: ally}]
      trash: [Shipyard Skulker as dead]
      runes: [fury, fury, fury]
    sequence:
      - choices: [A accepts for ally, A chooses left]
        do: [A moves ally to left, settle]
        expect: {dead: {at: left}, A: {ready_runes: 0}}

Loyal Pup:
  it runs to the defense:
    turn: B
    A: {base: [Loyal Pup as it], left: [{might: 1}]}
    B: {base: [{might: 2, as: foe}]}
    sequence:
      - choices: A accepts for it
        do: [B moves foe to left, resolve]
        expect: {it: {at: left, role: defender}}
  not to an attack:
    A: {base: [Loyal Pup as it, {might: 1, as: ally}]}
    B: {left: [{might: 2}]}
    sequence:
      - {do: A moves ally to left, expect: {events: {ability_triggered: 0}}}

Master Bingwen:
  Weaponmaster equips it for free:
    A: {hand: [Master Bingwen as it], base: [Doran's Blade as blade]}
    sequence:
      - {do: [A plays it on blade, resolve], expect: {it: {might: 8}, events: {cost_paid: 1}}}

Spirit Wheel:
  Equip chooses a unit:
    A: {base: [Spirit Wheel as it, Doran's Blade as blade, {might: 1, as: ally}]}
    sequence:
      - choices: A accepts for it
        do: [A activates blade on ally, settle]
        expect: {A: {hand: 1}, it: {exhausted: true}}
  Weaponmaster does not:
    A: {base: [Spirit Wheel as it, Doran's Blade as blade], hand: [Veteran Poro as poro]}
    sequence:
      - do: [A plays poro on blade, settle]
        expect: {events: {ability_triggered: 1}, A: {hand: 0}}

Treasure Hunter:
  any move makes a Gold:
    A: {left: [Treasure Hunter as it]}
    sequence:
      - {do: [A moves it to base, resolve], expect: {Gold: {exhausted: true}}}

Windsinger:
  it can be hidden:
    A: {hand: [Windsinger as it], left: [{might: 1}]}
    sequence:
      - {do: A hides it at left, expect: {it: {facedown: true}}}
  it returns a small unit from a battlefield:
    A: {hand: [Windsinger as it]}
    B: {left: [Shipyard Skulker as small, {might: 4, as: big}]}
    sequence:
      - {refused: A plays it on big, because: target}
      - {do: [A plays it on small, resolve], expect: {small: {at: hand}}}
