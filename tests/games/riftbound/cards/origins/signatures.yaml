Bullet Time:
  Power paid on resolution hits every enemy at one battlefield:
    A: {base: [{might: 5, as: mine}], hand: [Bullet Time], runes: [body, fury, calm]}
    B: {left: [{might: 5, as: one}, Pouty Poro as poro], right: [{might: 5, as: far}]}
    sequence:
      - {do: [A moves mine to left, A plays Bullet Time on left], expect: {A: {runes: 3}}}
      - choices: A chooses 2
        do: resolve
        expect:
          one: {damage: 2}
          poro: {at: trash}
          far: {damage: 0}
          mine: {damage: 0}
          A: {runes: 1}

Decisive Strike:
  the friendly units that are there now get 2 Might:
    A: {hand: [Decisive Strike, Petty Officer], base: [{might: 1, as: scout}, {might: 2, as: home}]}
    B: {base: [{might: 2, as: foe}]}
    sequence:
      - do: [A moves scout to left, A plays Decisive Strike, settle, A plays Petty Officer]
        expect: {scout: {might: 3}, home: {might: 4}, foe: {might: 2}, Petty Officer: {might: 5}}

Dragon's Rage:
  the second unit is chosen after the move, and they hit each other:
    A: {hand: [Dragon's Rage]}
    B: {base: [{might: 5, as: kicked}], left: [{might: 3, as: hit}], right: [{might: 1, as: far}]}
    sequence:
      - do: [A plays Dragon's Rage on kicked to left, resolve]
        expect: {kicked: {at: left, damage: 0}, game: {chain: 1}}
      - {do: settle, expect: {kicked: {damage: 3}, hit: {at: trash}, far: {at: right}}}
  alone at its destination, it only moves:
    A: {hand: [Dragon's Rage]}
    B: {left: [{might: 5, as: kicked}, {might: 3}]}
    sequence:
      - do: [A plays Dragon's Rage on kicked to base, resolve]
        expect: {kicked: {at: base}, game: {chain: 0}}
  a unit that did not move has no destination:
    battlefields: {left: Vilemaw's Lair}
    A: {hand: [Dragon's Rage]}
    B: {left: [{might: 5, as: kicked}, {might: 3}], base: [{might: 3}]}
    sequence:
      - do: [A plays Dragon's Rage on kicked to base, settle]
        expect: {kicked: {at: left}, events: {damage_dealt: 0}}
  a unit that fails to move does not trigger it at all:
    battlefields: {left: Vilemaw's Lair}
    A: {hand: [Dragon's Rage]}
    B: {left: [{might: 5, as: kicked}, {might: 3}]}
    sequence:
      - do: [A plays Dragon's Rage on kicked to base, resolve]
        expect: {game: {chain: 0}}

Final Spark:
  it deals 8 to a unit anywhere:
    A: {hand: [Final Spark], base: [{might: 1, as: scout}]}
    B: {base: [{might: 9, as: foe}]}
    sequence:
      - do: [A moves scout to left, A plays Final Spark on foe, resolve]
        expect: {foe: {damage: 8}}

Fox-Fire:
  it kills units at one battlefield with 4 Might in all:
    A: {base: [{might: 1, as: scout}], hand: [Fox-Fire]}
    B:
      left: [{might: 1, as: one}, {might: 2, as: two}, {might: 3, as: three}]
      right: [{might: 1, as: far}]
      base: [{might: 1, as: home}]
    sequence:
      - do: A moves scout to right
      - refused:
          - A plays Fox-Fire on two and three
          - A plays Fox-Fire on one and far
          - A plays Fox-Fire on home
        because: target
      - do: [A plays Fox-Fire on one and three, resolve]
        expect: {one: {at: trash}, three: {at: trash}, two: {at: left}}
  if they grow, it kills some of them and no others:
    A: {hand: [Fox-Fire]}
    B:
      left: [{might: 2, as: grown}, {might: 2, as: same}, {might: 1, as: bystander}]
      hand: [Discipline]
    sequence:
      - choices: A chooses grown
        refused: [A chooses grown and same, A chooses same and bystander]
        because: choice
        do: [A plays Fox-Fire on grown and same, A passes, B plays Discipline on grown, settle]
        expect: {grown: {at: trash}, same: {at: left}, bystander: {at: left}}
  one that outgrows the limit is spared:
    A: {hand: [Fox-Fire]}
    B: {left: [{might: 3, as: grown}, {might: 1, as: same}], hand: [Discipline]}
    sequence:
      - do: [A plays Fox-Fire on grown and same, A passes, B plays Discipline on grown, settle]
        expect: {grown: {at: left}, same: {at: trash}}
  a lone target is followed to another battlefield:
    A: {hand: [Fox-Fire]}
    B: {left: [{might: 3, as: foe}], right: [{might: 9}, {card: Tideturner, facedown: true}]}
    sequence:
      - do: [A plays Fox-Fire on foe, A passes, B plays Tideturner on foe, settle]
        expect: {foe: {at: trash}, Tideturner: {at: left}}
  it can be played with no target:
    A: {hand: [Fox-Fire]}
    sequence:
      - {do: [A plays Fox-Fire, settle], expect: {Fox-Fire: {at: trash}}}
  from facedown it reaches only that battlefield:
    A: {left: [{might: 1}], hand: [Fox-Fire]}
    B: {right: [{might: 1, as: far}]}
    sequence:
      - do: [A hides Fox-Fire at left, A ends the turn, B ends the turn]
      - {refused: A plays Fox-Fire on far, because: target}

Guerilla Warfare:
  it returns cards with Hidden, and hiding is free for the turn:
    A:
      hand: [Guerilla Warfare]
      trash: [Pakaa Cub, Facebreaker, Ember Monk]
      left: [{might: 1, as: one}]
      right: [{might: 1, as: two}]
      runes: [{card: mind, count: 2}]
      rune_deck: []
    sequence:
      - {refused: A plays Guerilla Warfare on Ember Monk, because: target}
      - do:
          - A plays Guerilla Warfare on Pakaa Cub and Facebreaker
          - resolve
          - A hides Pakaa Cub at left
        expect: {A: {runes: 1, hand: 1}}
      - do: [A ends the turn, B ends the turn, A hides Facebreaker at right]
        expect: {events: {rune_recycled: 1}}

Highlander:
  the unit is saved once, healed:
    A: {hand: [Hextech Ray, Vengeance]}
    B: {left: [{might: 3, as: foe}], hand: [Highlander]}
    sequence:
      - do: [A plays Hextech Ray on foe, A passes, B plays Highlander on foe, settle]
        expect: {foe: {at: base, damage: 0, exhausted: true}}
      - {do: [A plays Vengeance on foe, settle], expect: {foe: {at: trash}}}
  it saves that unit only, and only this turn:
    A: {hand: [Highlander, Vengeance as one], base: [{might: 1, as: chosen}, {might: 1, as: other}]}
    B: {hand: [Vengeance as two]}
    sequence:
      - do: [A plays Highlander on chosen, settle, A plays one on other, settle]
      - {do: [A ends the turn, B plays two on chosen, settle], expect: {A: {units: 0}}}
  a unit in base is saved and exhausted there, with no Deathknell:
    A: {hand: [Highlander, Vengeance], base: [Watchful Sentry as sentry]}
    sequence:
      - do: [A plays Highlander on sentry, settle, A plays Vengeance on sentry, settle]
        expect: {sentry: {at: base, exhausted: true}, A: {hand: 0}}
  a unit that leaves and returns is a new one:
    A: {hand: [Highlander, Portal Rescue, Vengeance], base: [Shipyard Skulker as mine]}
    sequence:
      - do: [A plays Highlander on mine, settle, A plays Portal Rescue on mine, settle]
      - {do: [A plays Vengeance on mine, settle], expect: {mine: {at: trash}}}
  used first, it spares the Hourglass:
    A: {hand: [Highlander, Vengeance], base: [{might: 1, as: mine}, Zhonya's Hourglass]}
    sequence:
      - choices: A chooses Highlander
        do: [A plays Highlander on mine, settle, A plays Vengeance on mine, settle]
        expect: {mine: {at: base}, Zhonya's Hourglass: {at: base}}
  a saved attacker does not conquer:
    A: {hand: [Highlander], base: [{might: 3, as: raider}]}
    B: {left: [{might: 3, as: guard}]}
    sequence:
      - do: [A moves raider to left, A plays Highlander on raider, settle]
        expect: {raider: {at: base}, guard: {at: trash}, A: {points: 0}, left: {controller: none}}

Icathian Rain:
  six hits of 2 are aimed as it is played:
    A: {hand: [Icathian Rain]}
    B: {base: [{might: 9, as: one}], left: [{might: 9, as: two}]}
    sequence:
      - do: [A plays Icathian Rain on one and one and one and one and two and two, resolve]
        expect: {one: {damage: 8}, two: {damage: 4}}
  nothing dies between the hits:
    A: {hand: [Icathian Rain]}
    B: {left: [{might: 2, as: foe}], base: [Zhonya's Hourglass]}
    sequence:
      - {do: [A plays Icathian Rain, settle], expect: {foe: {at: base, damage: 0}}}

Last Breath:
  a friend readies and deals its Might, with no bonus for spells:
    A: {hand: [Last Breath], base: [{might: 4, as: grunt}, Annie Fiery]}
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - do: [A moves grunt to left, A plays Last Breath on grunt and foe, resolve]
        expect: {grunt: {exhausted: false, damage: 0}, foe: {damage: 4}}

Noxian Guillotine:
  the first of a turn waits for damage and the second kills at once:
    A:
      base: [{might: 1, as: scout}, Iron Ballista]
      hand: [Noxian Guillotine as first, Noxian Guillotine as second]
    B: {left: [{might: 9, as: one}, {might: 9, as: two}]}
    sequence:
      - {do: [A moves scout to right, A plays first on one, settle], expect: {one: {at: left}}}
      - {do: [A plays second on two, settle], expect: {two: {at: trash}, one: {at: left}}}
      - {do: [A activates Iron Ballista on one, settle], expect: {one: {at: trash}}}
  only the next damage kills, so a saved unit is then safe:
    A: {hand: [Noxian Guillotine, Falling Star], base: [Iron Ballista]}
    B: {left: [{might: 9, as: foe}], base: [Zhonya's Hourglass]}
    sequence:
      - do: [A plays Noxian Guillotine on foe, settle, A activates Iron Ballista on foe, settle]
      - do: [A plays Falling Star on foe and foe, settle]
        expect: {foe: {at: base, damage: 6}}

Showstopper:
  it buffs a unit in base and moves it to a battlefield:
    A:
      hand: [Showstopper]
      base: [{might: 2, as: grunt, exhausted: true}]
      right: [{might: 2, as: away}]
    sequence:
      - {refused: A plays Showstopper on away to left, because: target}
      - do: [A plays Showstopper on grunt to left, resolve]
        expect: {grunt: {at: left, buffs: 1}}
  a unit that has a buff still moves:
    A: {hand: [Showstopper], base: [{might: 2, as: grunt, buffs: 1}]}
    sequence:
      - do: [A plays Showstopper on grunt to left, resolve]
        expect: {grunt: {at: left, buffs: 1}}

Siphon Power:
  friends at the battlefield gain 1 Might and enemies lose 1, to a minimum of 1:
    A: {hand: [Siphon Power, Cleave], base: [{might: 2, as: grunt}, {might: 2, as: home}]}
    B: {left: [{might: 3, as: big}, {might: 1, as: small}], right: [{might: 3, as: far}]}
    sequence:
      - do: [A moves grunt to left, A plays Cleave on home, A plays Siphon Power on left, resolve]
        expect:
          grunt: {might: 3}
          home: {might: 2}
          big: {might: 2}
          small: {might: 1}
          far: {might: 3}

Stormbringer:
  a unit in base hits every enemy at a battlefield and then moves there:
    A: {base: [{might: 4, as: bear}], right: [{might: 4, as: out}], hand: [Stormbringer]}
    B: {left: [{might: 4, as: small}, {might: 9, as: big}], base: [{might: 1, as: home}]}
    sequence:
      - {refused: A plays Stormbringer on out and left, because: target}
      - do: [A plays Stormbringer on bear and left, resolve]
        expect:
          small: {at: trash}
          big: {damage: 4}
          home: {damage: 0}
          bear: {at: left, role: attacker, exhausted: false}
  a cleared battlefield is conquered after a showdown:
    A: {base: [{might: 4, as: bear}], hand: [Stormbringer]}
    B: {left: [{might: 4}]}
    sequence:
      - do: [A plays Stormbringer on bear and left, settle]
        expect: {A: {points: 1}, events: {showdown_began: 1, combat_began: 0}}
  with the unit gone nothing happens:
    A: {base: [{might: 4, as: bear}], hand: [Stormbringer, Retreat]}
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - do: [A plays Stormbringer on bear and left, A plays Retreat on bear, settle]
        expect: {foe: {damage: 0}}

Super Mega Death Rocket!:
  it deals 5, and a discard brings it back when you conquer:
    A: {hand: [Super Mega Death Rocket as rocket, Cleave], base: [{might: 1, as: scout}]}
    B: {base: [{might: 9, as: foe}]}
    sequence:
      - do: [A plays rocket on foe, resolve]
        expect: {foe: {damage: 5}}
      - choices: [A accepts]
        do: [A moves scout to left, settle]
        expect: {rocket: {at: hand}, Cleave: {at: trash}}

Tibbers:
  playing him deals 3 to every unit at a battlefield:
    A: {hand: [Tibbers], left: [{might: 5, as: mine}]}
    B: {right: [{might: 3, as: foe}], base: [{might: 3, as: safe}]}
    sequence:
      - do: [A plays Tibbers to left, resolve]
        expect: {Tibbers: {damage: 3}, mine: {damage: 3}, foe: {at: trash}, safe: {damage: 0}}

Zenith Blade:
  it stuns an enemy and brings a friend to it:
    A: {base: [{might: 5, as: scout}]}
    B: {base: [{might: 2, as: friend}], hand: [Zenith Blade]}
    sequence:
      - do: [A moves scout to left, A passes, B plays Zenith Blade on scout and friend, resolve]
        expect: {scout: {stunned: true, role: attacker}, friend: {at: left, role: defender}}
  the move is optional:
    A: {base: [{might: 2, as: friend}], hand: [Zenith Blade]}
    B: {left: [{might: 5, as: foe}]}
    sequence:
      - choices: A declines
        do: [A plays Zenith Blade on foe and friend, settle]
        expect: {foe: {stunned: true}, friend: {at: base}}
  an enemy that escapes leaves nowhere to go:
    A: {base: [{might: 2, as: friend}], hand: [Zenith Blade]}
    B: {left: [{might: 5, as: foe}], hand: [Flash]}
    sequence:
      - do: [A plays Zenith Blade on foe and friend, A passes, B plays Flash on foe, settle]
        expect: {foe: {stunned: false}, friend: {at: base}}
