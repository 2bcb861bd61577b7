Chronobreak:
  each unit costs a Power, and comes back where it was or at base:
    A:
      hand: [Chronobreak]
      left: [{card: Shipyard Skulker, as: one, damage: 1}]
      base: [Vanguard Sergeant as two, Mountain Drake as three]
      runes: [calm, calm]
    sequence:
      - refused: A plays Chronobreak on one and two and three
        because: cost
        choices: [A orders one then two, A chooses left]
        do: [A plays Chronobreak on one and two, settle]
        expect: {one: {at: left, damage: 0}, two: {at: base, exhausted: true}, A: {runes: 0}}
  a stolen unit goes back to its owner, who cannot play it to your base:
    A: {hand: [Chronobreak, Possession]}
    B: {left: [Shipyard Skulker as stolen]}
    sequence:
      - do: [A plays Possession on stolen, settle, A plays Chronobreak on stolen, settle]
        expect: {stolen: {at: base, controller: B}}

Hexplosive Minefield:
  the Bombs go off, and as many come back together:
    A:
      hand: [Hexplosive Minefield as field]
      left: [Bomb as one]
      right: [Bomb as two]
      base: [{might: 1, as: scout}]
    B: {left: [{might: 2, as: foe}]}
    sequence:
      - do: [A moves scout to left, A plays field on one and two, settle]
        expect: {foe: {at: trash}, A: {gear: 0}}
      - choices: A chooses left
        do: [A ends the turn, settle]
        expect: {A: {gear: 2}, new Bomb 1: {at: left}, new Bomb 2: {at: left}}

Realm of Death:
  the two fight with their new Might:
    A: {hand: [Realm of Death], base: [{might: 2, as: pal}]}
    B: {base: [{might: 5, as: foe}]}
    sequence:
      - do: [A plays Realm of Death on foe and pal, resolve]
        expect: {foe: {at: trash}, pal: {might: 4, damage: 3}}

The Ball:
  playing it deals 2 to the enemies there:
    A: {hand: [The Ball as ball]}
    B: {left: [{might: 3, as: one}, {might: 3, as: two}], right: [{might: 3, as: far}]}
    sequence:
      - choices: A chooses deal
        do: [A plays ball to left, resolve]
        expect: {one: {damage: 2}, two: {damage: 2}, far: {damage: 0}}
      - refused: A moves ball to right
  as a unit it ganks, and the move triggers it:
    A: {legend: Lady of Clockwork, left: [{card: The Ball, as: ball, animated: true}]}
    sequence:
      - choices: A chooses draw
        do: [A moves ball to right, resolve]
        expect: {ball: {at: right, might: 5}, A: {hand: 1}}

Ntofo Strikes:
  it deals the whole Shield, old and new:
    A: {hand: [Ntofo Strikes], base: [Stoic Ferryman as pal]}
    B: {base: [{might: 9, as: foe}]}
    sequence:
      - do: [A moves pal to left, A plays Ntofo Strikes on pal and foe, resolve]
        expect: {foe: {damage: 5}}

Blade of the Exile:
  Power or a unit's exhausting equips it, and the wearer ganks:
    A:
      base: [Blade of the Exile as blade, {might: 1, as: squire}]
      left: [{might: 1, as: pal}]
      runes: [fury]
    sequence:
      - do:
          - A activates blade on pal with exhaust paying with squire
          - resolve
          - A moves pal to right
        expect: {pal: {might: 4, at: right}, squire: {exhausted: true}, A: {runes: 1}}
  any Power will do:
    A: {base: [Blade of the Exile as blade, {might: 1, as: pal, exhausted: true}], runes: [fury]}
    sequence:
      - do: [A activates blade on pal, resolve]
        expect: {pal: {might: 4}, A: {runes: 0}}
  Weaponmaster equips it for nothing, or for a unit's exhausting if you prefer:
    A:
      base: [Blade of the Exile as blade, {might: 1, as: squire}]
      hand: [Veteran Poro as one, Veteran Poro as two]
    sequence:
      - do: [A plays one on blade, settle]
        expect: {blade: {attached_to: one}, squire: {exhausted: false}}
      - choices: A chooses exhaust
        do: [A plays two on blade, settle]
        expect: {blade: {attached_to: two}, squire: {exhausted: true}}

Encore:
  it deals and gives, and takes no third mode:
    A: {hand: [Encore], base: [{might: 1, as: one}, {might: 1, as: two}]}
    B: {base: [{might: 3, as: foe}]}
    sequence:
      - refused: A plays Encore on foe and one with deal and give and look
        do: [A plays Encore on foe and one and two with deal and give, resolve]
        expect: {foe: {damage: 2}, one: {might: 2}, two: {might: 2}, A: {units: 2, hand: 0}}
  a mode cannot be taken twice, except once in each execution:
    A: {hand: [Encore], base: [Temporal Portal as portal]}
    B: {base: [{might: 9, as: foe}]}
    sequence:
      - refused: A plays Encore on foe and foe with deal and deal
        because: choice
      - do:
          - A activates portal
          - resolve
          - A plays Encore on foe then foe with repeat and deal and play and deal and look
          - settle
        expect: {foe: {damage: 4}, A: {units: 2, hand: 1}}
  it plays Recruits and looks:
    A: {hand: [Encore], deck: [Cleave, Gust, blank]}
    sequence:
      - choices: [A chooses play and look, A chooses Gust]
        do: [A plays Encore, settle]
        expect: {A: {units: 2}, Gust: {at: hand}, Cleave: {from_bottom: 1}}

Last Caress:
  only the next unit goes to any battlefield and is buffed:
    A: {hand: [Last Caress, Cleave, Shipyard Skulker as first, Vanguard Sergeant as second]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - do: [A plays Cleave on foe, A plays Last Caress, settle, A plays first to left, settle]
        expect: {first: {at: left, buffs: 1}}
      - refused: A plays second to right
        do: [A plays second, settle]
        expect: {second: {buffs: 0}}
  a facedown unit can go to the other battlefield:
    A:
      hand: [Last Caress]
      left: [{might: 1}, {card: Gutter Guardian, as: lurker, facedown: true}]
    sequence:
      - do: [A plays Last Caress, settle]
      - refused: A plays lurker to base
        do: [A plays lurker to right, settle]
        expect: {lurker: {at: right, buffs: 1}}

Demacian Standard:
  one of the attackers gets 2 Might, and a hold may bring it back:
    A: {hand: [Demacian Standard as standard], base: [{might: 1, as: one}, {might: 1, as: two}]}
    B: {left: [{might: 1, stunned: true}]}
    sequence:
      - choices: A chooses two
        do: [A plays standard to left, A moves one and two to left, resolve]
        expect: {one: {might: 1}, two: {might: 3}, game: {chain: 0}}
      - choices: A accepts
        do: [settle, A ends the turn, B ends the turn, settle]
        expect: {standard: {at: hand}}
