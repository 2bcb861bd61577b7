Brittle Steel:
  it kills a gear:
    A: {hand: [Brittle Steel]}
    B: {base: [Seal of Rage as seal]}
    sequence:
      - do: [A plays Brittle Steel on seal, settle]
        expect: {seal: {at: trash}, Brittle Steel: {at: trash}}
  from the trash it takes its Flow cost, and is banished:
    A: {trash: [Brittle Steel], runes: [{card: fury, count: 4}]}
    B: {base: [Seal of Rage as seal]}
    sequence:
      - do: A plays Brittle Steel on seal
        expect: {A: {ready_runes: 0, runes: 3}}
      - do: settle
        expect: {Brittle Steel: {at: banishment}}

Forsaken Baccai:
  behind on runes before channeling, it gets +1:
    turn: B
    A: {base: [Forsaken Baccai as baccai], runes: [fury]}
    B: {runes: [calm, calm]}
    sequence:
      - do: [B ends the turn, settle]
        expect: {baccai: {might: 3}}
  level on runes, it does not trigger:
    turn: B
    A: {base: [Forsaken Baccai as baccai], runes: [fury]}
    B: {runes: [calm]}
    sequence:
      - do: B ends the turn
        expect: {baccai: {might: 2}, events: {ability_triggered: 0}}

Oasis Raider:
  behind on runes, it gets +2 and Ganking:
    turn: B
    A: {left: [Oasis Raider as raider], runes: [fury]}
    B: {runes: [calm, calm]}
    sequence:
      - do: [B ends the turn, settle, A moves raider to right]
        expect: {raider: {might: 6, at: right}}
  level on runes, it gets nothing:
    turn: B
    A: {left: [Oasis Raider as raider], runes: [fury]}
    B: {runes: [calm]}
    sequence:
      - do: [B ends the turn, settle]
        expect: {raider: {might: 4}}

Punching Poro:
  a discard empowers it:
    A: {base: [Punching Poro as poro], hand: [Gust]}
    sequence:
      - do: [A activates poro, resolve]
        expect: {poro: {might: 3}, Gust: {at: trash}}
  an empty hand cannot pay:
    A: {base: [Punching Poro as poro]}
    sequence:
      - refused: A activates poro
        because: cost

Ruthless Strike:
  it deals 3, or 5 with a discard:
    A: {hand: [Ruthless Strike as one, Ruthless Strike as two, Gust], base: [{might: 1, as: scout}]}
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - do: [A plays one on foe, resolve]
        expect: {foe: {damage: 3}}
      - do: [A moves scout to right, A plays two on foe with Gust, resolve]
        expect: {foe: {damage: 8}, Gust: {at: trash}}

Baccai Reaper:
  a Fury Power buys Assault 2:
    A: {base: [Baccai Reaper as reaper], runes: [fury]}
    B: {left: [{might: 1}]}
    sequence:
      - choices: [A accepts for reaper]
        do: A moves reaper to left
        expect: {A: {runes: 0}}
      - do: resolve
        expect: {reaper: {might: 6}}

Pendulum Blade:
  its wearer gets +2 for a move to a battlefield, not to base:
    A: {base: [Pendulum Blade as blade, {might: 2, as: ally}], hand: [Ride the Wind]}
    sequence:
      - do: [A activates blade on ally, resolve, A moves ally to left, settle]
        expect: {ally: {might: 5}}
      - do: [A plays Ride the Wind on ally to base, settle]
        expect: {ally: {might: 5}}

Perfect Execution:
  it readies a unit and gives Assault 3:
    A: {hand: [Perfect Execution], base: [{might: 2, as: ally, exhausted: true}]}
    B: {left: [{might: 9}]}
    sequence:
      - do: [A plays Perfect Execution on ally, resolve, A moves ally to left]
        expect: {ally: {might: 5}}
      - do: [A passes, settle]
        expect: {ally: {at: trash}, Perfect Execution: {at: trash}}
  from the trash it takes its Flow cost, and is banished:
    A: {trash: [Perfect Execution], runes: [{card: fury, count: 3}], base: [{might: 2, as: ally, exhausted: true}]}
    B: {left: [{might: 9}]}
    sequence:
      - do: A plays Perfect Execution on ally
        expect: {A: {ready_runes: 0, runes: 2}}
      - do: settle
        expect: {Perfect Execution: {at: banishment}}

Shadow Fiend:
  it is empowered for its cost, and only once:
    A: {base: [Shadow Fiend as unit], runes: [{card: fury, count: 2}]}
    sequence:
      - do: A activates unit
        expect: {unit: {empowered: false, might: 2}, A: {ready_runes: 0, runes: 1}}
      - do: resolve
        expect: {unit: {empowered: true, might: 2}}
      - refused: A activates unit
        because: forbidden
  Empowered, it has Assault 3:
    A: {base: [{card: Shadow Fiend, as: unit, empowered: true}]}
    B: {left: [{might: 1}]}
    sequence:
      - do: A moves unit to left
        expect: {unit: {might: 5}}

Eclipse Dragon:
  accelerated, it moves and draws with few runes:
    A: {hand: [Eclipse Dragon as dragon]}
    sequence:
      - do: [A plays dragon with accelerate, A moves dragon to left, settle]
        expect: {A: {hand: 1}}
  five runes are too many:
    A: {base: [Eclipse Dragon as dragon], runes: [{card: fury, count: 5}]}
    sequence:
      - do: [A moves dragon to left, settle]
        expect: {A: {hand: 0}}

Rage Amplifier:
  friendly units have +1, or +2 once it is Empowered:
    A: {base: [Rage Amplifier, {might: 2, as: ally}]}
    B: {base: [{might: 2, as: foe}]}
    sequence:
      - do: A activates Rage Amplifier
        expect: {ally: {might: 3}}
      - do: resolve
        expect: {ally: {might: 4}, foe: {might: 2}}

Renekton, Rage Fueled:
  accelerated, he attacks and hits the enemies there:
    A: {hand: [Renekton Rage Fueled as renekton]}
    B: {left: [{might: 3, as: one}, {might: 3, as: two}], base: [{might: 3, as: home}]}
    sequence:
      - do: [A plays renekton with accelerate, A moves renekton to left, resolve]
        expect: {one: {damage: 2}, two: {damage: 2}, home: {damage: 0}}
  five runes are too many:
    A: {base: [Renekton Rage Fueled as renekton], runes: [{card: fury, count: 5}]}
    B: {left: [{might: 3}]}
    sequence:
      - do: A moves renekton to left
        expect: {game: {chain: 0}}

Twilight Reveler:
  attacking readies another friend:
    A: {base: [Twilight Reveler as reveler, {might: 1, as: ally, exhausted: true}]}
    B: {left: [{might: 1}]}
    sequence:
      - do: [A moves reveler to left, resolve]
        expect: {ally: {exhausted: false}, reveler: {exhausted: true}}

Zed, From the Shadows:
  only a discard brings a Shadow Clone:
    A: {hand: [Zed From the Shadows as one, Zed From the Shadows as two, Gust]}
    sequence:
      - do: [A plays one, settle]
        expect: {A: {units: 1}}
      - do: [A plays two with discard, settle]
        expect: {A: {units: 3}, Gust: {at: trash}}
