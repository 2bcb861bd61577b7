Realm of Death:
  the two fight with their new Might:
    A: {hand: [Realm of Death], base: [{might: 2, as: pal}]}
    B: {base: [{might: 5, as: foe}]}
    sequence:
      - do: [A plays Realm of Death on foe and pal, resolve]
        expect: {foe: {at: trash}, pal: {might: 4, damage: 3}}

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
