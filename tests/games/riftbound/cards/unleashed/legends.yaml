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

Keeper of the Hammer:
  holding earns the XP to draw:
    turn: B
    A: {xp: 2, legend: Keeper of the Hammer as it, left: [{might: 1, as: pal}]}
    sequence:
      - do: [B ends the turn, settle, A activates it, settle]
        expect: {A: {xp: 0, hand: 2}}
