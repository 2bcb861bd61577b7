Hexplosives Expert:
  it lays a Bomb for 1 Energy and any Power:
    A: {legend: Hexplosives Expert as ziggs, runes: [calm]}
    sequence:
      - refused: A activates ziggs to base
        because: place
        do: [A activates ziggs to right, resolve]
        expect: {Bomb: {at: right}, ziggs: {exhausted: true}, A: {runes: 0}}

Exemplar of Demacia:
  a unit follows a gear with Deploy, and no other gear:
    A:
      legend: Exemplar of Demacia as jarvan
      hand: [Seal of Rage, Banner of Conquest as banner]
      base: [{might: 1, as: pal, exhausted: true}]
    sequence:
      - do: A plays Seal of Rage
        expect: {events: {ability_triggered: 0}}
      - choices: A accepts
        do: [A plays banner to right, resolve]
        expect: {pal: {at: right}, jarvan: {exhausted: true}}
