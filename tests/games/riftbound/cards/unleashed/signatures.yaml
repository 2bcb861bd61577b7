Curtain Call:
  three Repeats give all four modes:
    A: {hand: [Curtain Call as it]}
    B: {left: [{might: 9, as: foe}], base: [{might: 9, as: idler}]}
    sequence:
      - do: [A plays it with repeat and second repeat and third repeat, settle]
        expect: {A: {hand: 1}, foe: {damage: 2, might: 5}, idler: {damage: 3}}
  no mode is taken twice:
    A: {hand: [Curtain Call as it]}
    sequence:
      - refused: A plays it with repeat and draw and draw
        because: choice

Thrill of the Hunt:
  the unit comes back at any battlefield:
    A:
      hand: [Thrill of the Hunt as it, Cleave]
      base: [{might: 5, as: pal, damage: 2}, {might: 1, as: scout}]
    B: {left: [{might: 1, as: foe}]}
    sequence:
      - do: [A plays Cleave on scout, A plays it on pal to left, resolve]
        expect: {pal: {at: left, damage: 0}}

Shadow:
  at a battlefield it is ready to stun an attacker:
    A: {hand: [Shadow as it], left: [{might: 1, as: pal}]}
    B: {base: [{might: 2, as: foe}]}
    sequence:
      - do:
          - A plays it to left
          - A ends the turn
          - settle
          - B moves foe to left
          - B passes
          - A activates it on foe
          - resolve
        expect: {foe: {stunned: true}}
  in base it enters exhausted:
    A: {hand: [Shadow as it]}
    sequence:
      - do: A plays it
        expect: {it: {exhausted: true}}
