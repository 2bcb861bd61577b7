Blade Dancer:
  she readies the chosen unit, and a conquer readies her:
    A: {legend: Blade Dancer as it, hand: [Cleave], base: [{might: 2, as: ally, exhausted: true}]}
    sequence:
      - choices: A accepts for it
        do: [A plays Cleave on ally, resolve]
        expect: {ally: {exhausted: false}, it: {exhausted: true}, game: {chain: [Cleave]}}
      - choices: A accepts for it
        do: [resolve, A moves ally to left, settle]
        expect: {it: {exhausted: false}}

Mechanized Menace:
  your Mechs defend with 1 more:
    turn: B
    A: {legend: Mechanized Menace, left: [Mech, {might: 1, as: ally}]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - {do: B moves foe to left, expect: {Mech: {might: 4}, ally: {might: 1}}}
