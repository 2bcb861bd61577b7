Virtuoso:
  the fourth spell pays out:
    A:
      legend: Virtuoso as it
      hand: [Concentrate as one, Concentrate as two, Concentrate as three, Concentrate as four]
    sequence:
      - choices: [A accepts, A accepts, A accepts]
        do: [A plays one, settle, A plays two, settle, A plays three, settle]
        expect: {A: {banishment: 3, runes: 0}}
      - choices: [A accepts]
        do: [A plays four, settle]
        expect: {A: {banishment: 0, trash: 4, runes: 4, hand: 9}}
  earlier spells can be set on the board:
    A:
      legend: Virtuoso as it
      hand: [Concentrate]
      banishment: [{card: Vengeance, count: 3, banished_with: it}]
    sequence:
      - choices: [A accepts]
        do: [A plays Concentrate, settle]
        expect: {A: {trash: 4, runes: 4}}
  a cheap spell is not offered:
    A: {legend: Virtuoso as it, hand: [Cleave], base: [{might: 1, as: pal}]}
    sequence:
      - do: [A plays Cleave on pal, resolve]
        expect: {game: {chain: 0}}

Pridestalker:
  a unit gives Might:
    A: {legend: Pridestalker as it, hand: [{might: 1, as: pal}]}
    sequence:
      - do: [A plays pal, settle]
        expect: {pal: {might: 2}}

Bloodharbor Ripper:
  a unit comes back with Gold:
    A: {legend: Bloodharbor Ripper as it, left: [{might: 1, as: pal}]}
    sequence:
      - do: [A activates it on pal, settle]
        expect: {pal: {at: hand}, Gold: {exhausted: true}}

Piltover Enforcer:
  3 excess damage readies a unit:
    A: {legend: Piltover Enforcer as it, base: [{might: 5, as: pal}]}
    B: {left: [{might: 2, as: foe}]}
    sequence:
      - choices: [A accepts]
        do: [A moves pal to left, settle]
        expect: {pal: {exhausted: false}, it: {exhausted: true}}
  an open battlefield gives none:
    A: {legend: Piltover Enforcer as it, base: [{might: 5, as: pal}]}
    sequence:
      - do: [A moves pal to left, settle]
        expect: {events: {ability_triggered: 0}}

Bashful Bloom:
  each Temporary friend saves 1:
    A:
      legend: Bashful Bloom as it
      base: [{card: Sprite, count: 2}, {might: 1, as: pal}]
      runes: [calm, calm, calm]
    sequence:
      - do: [A activates it, settle]
        expect: {A: {units: 4, ready_runes: 1}, new Sprite: {exhausted: false}}

Wuju Master:
  Level 6 gives Might:
    A: {xp: 6, legend: Wuju Master as it, hand: [{might: 1, as: pal}]}
    sequence:
      - do: A plays pal
        expect: {pal: {might: 2, exhausted: true}}
  Level 11 readies:
    A: {xp: 11, legend: Wuju Master as it, hand: [{might: 1, as: pal}]}
    sequence:
      - do: A plays pal
        expect: {pal: {exhausted: false}}

Gloomist:
  holding draws:
    turn: B
    A: {legend: Gloomist as it, left: [{might: 1, as: pal}]}
    sequence:
      - choices: [A accepts]
        do: [B ends the turn, settle]
        expect: {A: {hand: 2}, it: {exhausted: true}}

Green Father:
  Brush takes over, and can be swapped back:
    battlefields: {left: Trifarian War Camp}
    A: {legend: Green Father as it, base: [{might: 1, as: pal}, Bird]}
    sequence:
      - choices: [A accepts]
        do: [A moves pal and Bird to left, settle]
        expect:
          left: {token: true, controller: A}
          pal: {might: 1}
          Bird: {might: 2}
          A: {points: 1}
      - choices: [A declines for it, A accepts for left]
        do: [A ends the turn, settle, B ends the turn, settle]
        expect: {left: {token: false}, pal: {might: 2}}
  replacing Aspirant's Climb at 8 all wins for nobody:
    battlefields: {left: Aspirant's Climb}
    A: {legend: Green Father as it, points: 8, base: [{might: 1, as: pal}]}
    B: {points: 8}
    sequence:
      - choices: [A accepts]
        do: [A moves pal to left, settle]
        expect: {A: {points: 8, hand: 1}, game: {winner: none}, left: {token: true}}
  a Brush on a Brush still swaps back to the card:
    turn: B
    battlefields: {left: Trifarian War Camp}
    A: {legend: Green Father as it, left: [{might: 1, as: pal}]}
    sequence:
      - choices: [A accepts]
        do: [B ends the turn, settle, A ends the turn, settle]
      - choices: [A accepts for it, A declines for left]
        do: [B ends the turn, settle, A ends the turn, settle]
        expect: {events: {battlefield_replaced: 1}}
      - choices: [A declines for it, A accepts for left]
        do: [B ends the turn, settle]
        expect: {pal: {might: 2}}
  the replaced battlefield's trigger still resolves:
    turn: B
    battlefields: {left: Navori Fighting Pit}
    A: {legend: Green Father as it, left: [{might: 1, as: pal}]}
    sequence:
      - choices: [A orders it then left, A accepts]
        do: [B ends the turn, settle]
        expect: {pal: {buffs: 1}, left: {token: true}}

Scorn of the Moon:
  its Energy is for showdowns:
    A: {legend: Scorn of the Moon as it, hand: [Cleave], base: [{might: 1, as: pal}], runes: []}
    sequence:
      - do: A activates it
      - refused: A plays Cleave on pal
        because: cost
      - do: [A moves pal to left, A plays Cleave on pal]
        expect: {game: {chain: 1}}

Deceiver:
  a conqueror is reflected:
    A: {legend: Deceiver as it, hand: [Gust], base: [{might: 5, as: pal, buffs: 1}]}
    sequence:
      - choices: [A accepts]
        do: [A moves pal to left, settle]
        expect: {Reflection: {at: left, might: 5, exhausted: false}, Gust: {at: trash}}
      - choices: [A declines]
        do: [A ends the turn, settle, B ends the turn, settle]
        expect: {Reflection: {at: gone}}
  a hold copies only a unit there:
    turn: B
    A:
      legend: Deceiver as it
      hand: [Gust]
      left: [{might: 2, as: pal}]
      base: [{might: 9, as: big}]
    sequence:
      - choices: [A accepts]
        do: [B ends the turn, settle]
        expect: {Reflection: {might: 2, at: left}}

Voidreaver:
  a win earns the XP to retreat:
    A: {xp: 1, legend: Voidreaver as it, base: [{might: 5, as: pal}, {might: 5, as: mate}]}
    B: {left: [{might: 1, as: foe}]}
    sequence:
      - do: [A moves pal and mate to left, settle]
        expect: {A: {xp: 2}}
      - do: [A activates it on pal with move, settle]
        expect: {pal: {at: base}, A: {xp: 0}}
  1 XP buffs:
    A: {xp: 1, legend: Voidreaver as it, base: [{might: 1, as: pal}]}
    sequence:
      - do: [A activates it on pal with buff, settle]
        expect: {pal: {buffs: 1}, A: {xp: 0}}

Keeper of the Hammer:
  holding earns the XP to draw:
    turn: B
    A: {xp: 2, legend: Keeper of the Hammer as it, left: [{might: 1, as: pal}]}
    sequence:
      - do: [B ends the turn, settle, A activates it, settle]
        expect: {A: {xp: 0, hand: 2}}
