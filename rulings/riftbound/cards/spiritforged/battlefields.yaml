game: riftbound
set: Spiritforged
cards:
  Emperor's Dais:
    codes: [SFD-207]
    type: battlefield
  Forge of the Fluft:
    codes: [SFD-208]
    type: battlefield
  Forgotten Monument:
    codes: [SFD-209]
    type: battlefield
  Hall of Legends:
    codes: [SFD-210]
    type: battlefield
    abilities:
      - when: conquer
        by: you
        at: here
        may: true
        cost: [pay: {energy: 1}]
        do: [ready: {all: legend, side: friendly}]
  Marai Spire:
    codes: [SFD-211]
    type: battlefield
  Minefield:
    codes: [SFD-212]
    type: battlefield
  Ornn's Forge:
    codes: [SFD-213]
    type: battlefield
  Power Nexus:
    codes: [SFD-214]
    type: battlefield
    abilities:
      - when: hold
        by: you
        at: here
        may: true
        cost: [pay: {any_power: 4}]
        do: [gain_points: 1]
  Ravenbloom Conservatory:
    codes: [SFD-215]
    type: battlefield
  Rockfall Path:
    codes: [SFD-216]
    type: battlefield
  Seat of Power:
    codes: [SFD-217]
    type: battlefield
    abilities:
      - when: conquer
        by: you
        at: here
        do: [draw: {number_of: {all: battlefield, side: friendly, other_than: me}}]
  Sunken Temple:
    codes: [SFD-218]
    type: battlefield
    abilities:
      - when: conquer
        of: {a: unit, is: mighty}
        by: you
        at: here
        one_or_more: true
        may: true
        cost: [pay: {energy: 1}]
        do: [draw: 1]
  The Papertree:
    codes: [SFD-219]
    type: battlefield
    abilities:
      - {when: hold, by: you, at: here, do: [each_player: [{channel: 1, exhausted: true}]]}
  Treasure Hoard:
    codes: [SFD-220]
    type: battlefield
    abilities:
      - when: conquer
        by: you
        at: here
        may: true
        cost: [pay: {energy: 1}]
        do: [{play_token: Gold, exhausted: true}]
  Veiled Temple:
    codes: [SFD-221]
    type: battlefield
    abilities:
      - when: conquer
        by: you
        at: here
        may: true
        do:
          - ready: {target: gear, side: friendly}
          - {if: {that: it, is: {a: gear, tag: Equipment}}, then: [may: [detach: it]]}
