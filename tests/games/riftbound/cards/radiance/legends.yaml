Hexplosives Expert:
  it lays a Bomb for 1 Energy and any Power:
    A: {legend: Hexplosives Expert as ziggs, runes: [calm]}
    sequence:
      - refused: A activates ziggs to base
        because: place
        do: [A activates ziggs to right, resolve]
        expect: {Bomb: {at: right}, ziggs: {exhausted: true}, A: {runes: 0}}

Pride of Nazumah:
  the Assault follows the Shield as it grows:
    A: {legend: Pride of Nazumah as ksante, base: [Stoic Ferryman as pal], hand: [Consult the Heavens]}
    B: {left: [{might: 9}]}
    sequence:
      - do: [A activates ksante on pal, resolve, A moves pal to left]
        expect: {pal: {might: 5}}
      - choices: A declines
        do: [A plays Consult the Heavens on pal, resolve]
        expect: {pal: {might: 7}}

The Exile:
  only a unit played to your battlefield enters ready:
    A:
      legend: The Exile
      left: [{might: 1}]
      hand: [Shipyard Skulker as away, Vanguard Sergeant as home, Rally for War]
    B: {right: [{might: 9}]}
    sequence:
      - do: [A plays away to left, A plays home, A plays Rally for War on right, resolve]
        expect: {away: {exhausted: false}, home: {exhausted: true}, new Recruit: {exhausted: true}}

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
