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
