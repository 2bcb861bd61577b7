Ancient Warmonger:
  Accelerate has it enter ready:
    A: {hand: [Ancient Warmonger as it]}
    sequence:
      - {do: [A plays it with accelerate], expect: {it: {exhausted: false}}}
  its Assault follows the number of enemies here:
    A: {base: [Ancient Warmonger as it], hand: [Gust]}
    B: {left: [{might: 1, as: one}, {might: 1}], base: [{might: 1}]}
    sequence:
      - {do: A moves it to left, expect: {it: {might: 6}}}
      - {do: [A plays Gust on one, resolve], expect: {it: {might: 5}}}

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

Called Shot:
  each execution sees two new cards:
    A: {hand: [Called Shot], base: [{might: 1, as: ally}], deck: [Cleave, Gust, Flash, Defy, blank]}
    sequence:
      - choices: [A chooses Gust, A chooses Flash]
        do: [A moves ally to left, A plays Called Shot with repeat, resolve]
        expect:
          Gust: {at: hand}
          Flash: {at: hand}
          Cleave: {from_bottom: 2}
          Defy: {from_bottom: 1}

Corrupt Enforcer:
  it discards going in and draws on winning:
    A: {base: [Corrupt Enforcer as it], hand: [Cleave]}
    B: {left: [{might: 1}]}
    sequence:
      - {do: [A moves it to left, settle], expect: {Cleave: {at: trash}, A: {hand: 1}}}
  a tie is no win:
    A: {base: [Corrupt Enforcer as it]}
    B: {left: [{might: 9, stunned: true}]}
    sequence:
      - {do: [A moves it to left, settle], expect: {A: {hand: 0}}}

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

Draven, Audacious:
  Deflect costs the opponent 1 more Power:
    turn: B
    A: {left: [Draven Audacious as it]}
    B: {hand: [Cleave], runes: [fury]}
    sequence:
      - {do: B plays Cleave on it, expect: {B: {runes: 0}}}
  his point comes before the conquer's:
    A: {base: [Draven Audacious as it], points: 6}
    B: {left: [{might: 1}]}
    sequence:
      - {do: [A moves it to left, settle], expect: {A: {points: 7, hand: 1}}}
  only his first win of a turn scores:
    A: {base: [Draven Audacious as it], hand: [Ride the Wind]}
    B: {left: [{might: 1}], right: [{might: 1}]}
    sequence:
      - do: [A moves it to left, settle, A plays Ride the Wind on it to right, settle]
        expect: {A: {points: 3}}
  dying in combat gives the opponent a point:
    A: {base: [Draven Audacious as it]}
    B: {left: [{might: 9}]}
    sequence:
      - {do: [A moves it to left, settle], expect: {B: {points: 1}}}
  dying elsewhere does not:
    A: {left: [Draven Audacious as it], hand: [Vengeance]}
    sequence:
      - {do: [A plays Vengeance on it, settle], expect: {B: {points: 0}}}

Edge of Night:
  it can be hidden:
    A: {hand: [Edge of Night as it], left: [{might: 1}]}
    sequence:
      - {do: A hides it at left, expect: {it: {facedown: true}}}
  Equip takes its cost and adds 2 Might:
    A: {base: [Edge of Night as it, {might: 2, as: ally}], runes: [chaos]}
    sequence:
      - do: [A activates it on ally, resolve]
        expect: {it: {attached_to: ally}, ally: {might: 4}, A: {runes: 0, ready_runes: 0}}
  from facedown it attaches to a unit at that battlefield:
    A:
      left: [{might: 1, as: ally}, {card: Edge of Night, as: it, facedown: true}]
      base: [{might: 1, as: home}]
    sequence:
      - {refused: A plays it on home, because: target}
      - {do: [A plays it on ally, resolve], expect: {it: {attached_to: ally}}}
  from hand it does not:
    A: {hand: [Edge of Night as it], base: [{might: 1}]}
    sequence:
      - {do: A plays it, expect: {game: {chain: 0}}}

Ezreal, Prodigy:
  he discards and draws 2:
    A: {hand: [Ezreal Prodigy as it, Cleave]}
    sequence:
      - {do: [A plays it, resolve], expect: {Cleave: {at: trash}, A: {hand: 2}}}
  a Repeat costs 1 less, but not the spell:
    A: {base: [Ezreal Prodigy as it], hand: [Feral Strength], runes: [{card: calm, count: 4}]}
    sequence:
      - {do: A plays Feral Strength on it then it with repeat, expect: {A: {ready_runes: 1}}}
  Accelerate can lose its Power:
    A: {base: [Ezreal Prodigy], hand: [Gearhead as it], runes: [{card: calm, count: 6}]}
    sequence:
      - {do: A plays it with accelerate, expect: {it: {exhausted: false}, A: {runes: 6}}}
  Deflect is not optional:
    A: {base: [Ezreal Prodigy], hand: [Cleave], runes: [fury]}
    B: {base: [Pouty Poro as foe]}
    sequence:
      - {do: A plays Cleave on foe, expect: {A: {runes: 0}}}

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

Fizz, Trickster:
  he replays a cheap spell for its Power, and it is recycled:
    A:
      hand: [Fizz Trickster as it]
      trash: [Premonition, Vengeance]
      runes: [chaos, mind, mind, mind]
    sequence:
      - {refused: A plays it on Vengeance, because: target}
      - do: [A plays it on Premonition, settle]
        expect: {A: {hand: 3, runes: 0}, Premonition: {at: deck}}

Hard Bargain:
  paying 2 saves the spell:
    turn: B
    A: {hand: [Hard Bargain]}
    B: {hand: [Desert's Call as call], runes: [{card: calm, count: 4}]}
    sequence:
      - choices: B accepts
        do: [B plays call, B passes, A plays Hard Bargain on call, settle]
        expect: {B: {units: 1, ready_runes: 0}}
  repeated, it asks twice:
    turn: B
    A: {hand: [Hard Bargain]}
    B: {hand: [Desert's Call as call], runes: [{card: calm, count: 4}]}
    sequence:
      - choices: B accepts
        do: [B plays call, B passes, A plays Hard Bargain on call then call with repeat, settle]
        expect: {B: {units: 0, ready_runes: 0}}

Harpoon Squad:
  only leaving a battlefield gives 2:
    A: {left: [Harpoon Squad as one], base: [Harpoon Squad as two]}
    sequence:
      - do: [A moves one to base, settle, A moves two to right, settle]
        expect: {one: {might: 6}, two: {might: 4}}

Irelia, Graceful:
  your spell on her can lose its Power:
    A:
      base: [Irelia Graceful as it, {might: 1, as: ally}]
      hand: [Defiant Dance as dance]
      runes: [fury]
    sequence:
      - {do: A plays dance on it and ally, expect: {A: {runes: 1, ready_runes: 0}}}
  or its Energy:
    A:
      base: [Irelia Graceful as it, {might: 1, as: ally}]
      hand: [Defiant Dance as dance]
      runes: [calm, calm]
    sequence:
      - choices: A chooses energy
        do: A plays dance on ally and it
        expect: {A: {runes: 1, ready_runes: 1}}
  a spell on another unit costs the same:
    A: {base: [Irelia Graceful as it, {might: 1, as: ally}], hand: [Cleave], runes: []}
    sequence:
      - {refused: A plays Cleave on ally, because: cost}
      - {do: [A plays Cleave, resolve], expect: {Cleave: {at: trash}}}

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

Overzealous Fan:
  it dies up front to send an attacker home:
    turn: B
    A: {left: [Overzealous Fan as it]}
    B: {base: [{might: 9, as: foe}]}
    sequence:
      - choices: A accepts for it
        do: B moves foe to left
        expect: {it: {at: trash}, foe: {at: left}}
      - {do: settle, expect: {foe: {at: base}, left: {controller: none}}}

Sivir, Mercenary:
  her own cost and Accelerate are enough, for that turn:
    A: {hand: [Sivir Mercenary as it], left: [{might: 1}]}
    sequence:
      - do: [A plays it to left with accelerate, A moves it to right, settle]
        expect: {it: {at: right, might: 6}}
      - {do: A ends the turn, expect: {it: {might: 4}}}
  one Power is not:
    A: {hand: [Sivir Mercenary as it]}
    sequence:
      - {do: A plays it, expect: {it: {might: 4}}}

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

Switcheroo:
  it can be hidden:
    A: {hand: [Switcheroo as it], left: [{might: 1}]}
    sequence:
      - {do: A hides it at left, expect: {it: {facedown: true}}}
  the difference stays when the Equipment goes:
    A:
      hand: [Switcheroo, Angle Shot]
      base: [{might: 2, as: ally}, {card: B.F. Sword, as: sword, attached_to: ally}]
    B: {left: [{might: 1, as: foe}], right: [{might: 9, as: far}]}
    sequence:
      - {do: A moves ally to left}
      - {refused: A plays Switcheroo on ally and far, because: target}
      - do: [A plays Switcheroo on ally and foe, resolve]
        expect: {ally: {might: 1}, foe: {might: 5}}
      - {do: [B passes, A plays Angle Shot on ally and sword, resolve], expect: {ally: {might: -2}}}
  with one unit gone nothing changes:
    A: {hand: [Switcheroo], base: [{might: 5, as: ally}]}
    B: {left: [{might: 1, as: foe}], hand: [Flash]}
    sequence:
      - do:
          - A moves ally to left
          - A plays Switcheroo on ally and foe
          - A passes
          - B plays Flash on foe
          - resolve
          - resolve
        expect: {ally: {might: 5}}

Temptation:
  an enemy can go only where it has a friend:
    A: {hand: [Temptation]}
    B: {base: [{might: 1, as: foe}], left: [{might: 1}]}
    sequence:
      - {refused: A plays Temptation on foe to right, because: place}
      - {do: [A plays Temptation on foe to left, resolve], expect: {foe: {at: left}}}
  a lone enemy has nowhere to go:
    A: {hand: [Temptation]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - {refused: A plays Temptation on foe, because: place}
  repeated, it gathers two:
    A: {hand: [Temptation]}
    B: {base: [{might: 1, as: one}, {might: 1, as: two}], left: [{might: 1}]}
    sequence:
      - do: [A plays Temptation on one then two with repeat, resolve]
        expect: {one: {at: left}, two: {at: left}}
  a destination that its friend has left is no longer one:
    A: {hand: [Temptation]}
    B: {base: [{might: 1, as: foe}], left: [{might: 1, as: friend}], hand: [Retreat]}
    sequence:
      - do: [A plays Temptation on foe to left, A passes, B plays Retreat on friend, settle]
        expect: {foe: {at: base}}

Treasure Hunter:
  any move makes a Gold:
    A: {left: [Treasure Hunter as it]}
    sequence:
      - {do: [A moves it to base, resolve], expect: {Gold: {exhausted: true}}}

Vex, Cheerless:
  in combat your spells cost less, Deflect included:
    A: {base: [Vex Cheerless as it], hand: [Cleave], runes: [fury, fury]}
    B: {left: [Pouty Poro as foe]}
    sequence:
      - {do: [A moves it to left, A plays Cleave on foe], expect: {A: {runes: 2, ready_runes: 1}}}
  enemy spells cost more, even from facedown:
    A: {base: [Vex Cheerless as it]}
    B: {left: [{might: 1, as: foe}, {card: Block, facedown: true}], runes: [calm, calm]}
    sequence:
      - do: [A moves it to left, A passes, B plays Block on foe]
        expect: {B: {runes: 1, ready_runes: 1}}
  out of combat nothing changes:
    A: {left: [Vex Cheerless as it], hand: [Feral Strength], runes: [fury, fury]}
    sequence:
      - {do: A plays Feral Strength on it, expect: {A: {ready_runes: 0}}}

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
