Dark Child - Starter:
  two runes ready at the end of your turn only:
    A: {legend: Dark Child - Starter, runes: [{card: fury, exhausted: true, count: 3}]}
    sequence:
      - choices: A chooses fury and fury
        do: [A ends the turn, settle]
        expect: {A: {ready_runes: 2}}
      - {do: B ends the turn, expect: {game: {turn: A, chain: 0}}}
  one rune is enough:
    A: {legend: Dark Child - Starter, runes: [{card: fury, exhausted: true}]}
    sequence:
      - choices: A chooses fury
        do: [A ends the turn, settle]
        expect: {A: {ready_runes: 1}}

Nine-Tailed Fox:
  each attacker loses 1 Might, down to 1, and Deflect is not owed:
    A: {base: [Pouty Poro as poro, {might: 1, as: small}]}
    B: {legend: Nine-Tailed Fox, left: [{might: 9, as: guard}], runes: []}
    sequence:
      - do: [A moves poro and small to left, resolve, resolve]
        expect: {poro: {might: 1}, small: {might: 1}, guard: {might: 9}}
  a battlefield that you do not control is not covered:
    A: {base: [{might: 3, as: scout}]}
    B: {legend: Nine-Tailed Fox, base: [{might: 2, as: rider}], hand: [Ride the Wind]}
    sequence:
      - do: [A moves scout to left, A passes, B plays Ride the Wind on rider to left, resolve]
        expect: {scout: {role: attacker, might: 3}, game: {chain: 0}}

The Boss:
  a buffed unit is saved for 1 Power, the legend and its buff, and a conquer readies him:
    A:
      legend: The Boss
      left: [{might: 1, as: saved, buffs: 1}]
      base: [Iron Ballista, {might: 1, as: scout}]
      runes: [body]
    sequence:
      - choices: A accepts
        do: [A activates Iron Ballista on saved, resolve]
        expect:
          saved: {at: base, damage: 0, exhausted: true, buffs: 0}
          The Boss: {exhausted: true}
          A: {runes: 0}
          game: {chain: 0}
      - {do: [A moves scout to right, settle], expect: {The Boss: {exhausted: false}}}
  a unit with no buff is not:
    A: {hand: [Vengeance]}
    B: {legend: The Boss, base: [{might: 2, as: plain}, {might: 2, buffs: 1}]}
    sequence:
      - {do: [A plays Vengeance on plain, settle], expect: {plain: {at: trash}}}
  nor is any while he is exhausted:
    A: {hand: [Vengeance]}
    B: {legend: {card: The Boss, exhausted: true}, base: [{might: 2, as: foe, buffs: 1}]}
    sequence:
      - {do: [A plays Vengeance on foe, settle], expect: {foe: {at: trash}}}
  he saves only one of two that die together:
    A: {hand: [Singularity]}
    B: {legend: The Boss, base: [{might: 2, as: one, buffs: 1}, {might: 2, as: two, buffs: 1}]}
    sequence:
      - choices: B accepts
        do: [A plays Singularity on one and two, settle]
        expect: {B: {units: 1}}

Unforgiven:
  for 2 Energy a friendly unit moves to base, but not sideways:
    A: {legend: Unforgiven, left: [{might: 2, as: mine}], runes: [calm, calm]}
    sequence:
      - {refused: A activates Unforgiven on mine to right, because: place}
      - do: [A activates Unforgiven on mine to base, settle]
        expect: {mine: {at: base}, Unforgiven: {exhausted: true}, A: {ready_runes: 0}}
  or from base, even exhausted:
    A: {legend: Unforgiven, base: [{might: 2, as: mine, exhausted: true}]}
    B: {base: [{might: 2, as: foe}]}
    sequence:
      - {refused: A activates Unforgiven on foe to left, because: target}
      - {do: [A activates Unforgiven on mine to left, settle], expect: {mine: {at: left}}}
