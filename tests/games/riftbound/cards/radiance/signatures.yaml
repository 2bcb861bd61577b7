Realm of Death:
  the two fight with their new Might:
    A: {hand: [Realm of Death], base: [{might: 2, as: pal}]}
    B: {base: [{might: 5, as: foe}]}
    sequence:
      - do: [A plays Realm of Death on foe and pal, resolve]
        expect: {foe: {at: trash}, pal: {might: 4, damage: 3}}
