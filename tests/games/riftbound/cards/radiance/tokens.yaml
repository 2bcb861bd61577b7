Bomb:
  a hold sets off one, which sets off the rest there:
    A: {left: [Bomb as one, Bomb as two, Banner of Conquest as banner], right: [Bomb as far]}
    B: {left: [{might: 9, as: foe}], base: [{might: 1, as: safe}]}
    sequence:
      - choices: A orders one then two then banner
        do: [A ends the turn, resolve, resolve]
        expect: {one: {at: gone}, two: {at: gone}, foe: {damage: 2}, banner: {at: left}}
      - do: settle
        expect: {foe: {damage: 4}, safe: {damage: 0}, far: {at: right}, B: {points: 1}}
  with no enemy there its trigger has no target, so the others stay:
    A: {left: [Bomb as one, Bomb as two, {might: 1, as: mine}], hand: [Lost to the Sands]}
    sequence:
      - do: [A plays Lost to the Sands on one with kill, settle]
        expect: {one: {at: gone}, two: {at: left}, mine: {damage: 0}}
  it stays where it is played:
    A: {legend: Hexplosives Expert as ziggs}
    sequence:
      - do: [A activates ziggs to left, settle]
        expect: {Bomb: {at: left}}
  an opponent's Bomb is not killed:
    A: {left: [Bomb as mine], hand: [Lost to the Sands]}
    B: {left: [Bomb as theirs, {might: 3, as: foe}]}
    sequence:
      - do: [A plays Lost to the Sands on mine with kill, settle]
        expect: {theirs: {at: left}, foe: {damage: 2}}
