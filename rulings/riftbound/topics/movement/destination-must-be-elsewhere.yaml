id: destination-must-be-elsewhere
game: riftbound
question: Can I play Call to Battle on my unit and name the battlefield where it already is?
asked_as:
  - can I move a unit to where it already is
  - can I cast a move spell without moving the unit
  - can I move from base to base
  - can I move a unit to where it already is just to ready it
answer: No. A destination that you choose must be somewhere else.
source:
  name: Riftbound FAQ by Christian Ivicevic
  url: https://www.riftboundfaq.com/cards/call-to-battle#same-battlefield-destination
  date: 2026-05-07
  authority: community
restates: [5caaadc39f4686f6, a09175e648d1d32a, 24c9037661d41a89]
rules: {edition: "1.4", cites: [355.4, 355.4.a, 355.9.b]}
tags: [same location, already in base, Flash]
board:
  A:
    hand: [Call to Battle, Flash]
    left: [{might: 3, as: guard}]
    base: [{might: 2, as: reserve}]
  B:
    base: [{might: 1, as: foe}]
sequence:
  - refused: A plays Call to Battle on guard to left
    because: place
    do: [A plays Call to Battle on reserve to left, resolve]
    expect:
      reserve: {at: left}
nuances:
  - text: Flash names the destination itself, so it can target a unit in base. That unit stays put.
    sequence:
      - do: [A plays Flash on reserve and guard, resolve]
        expect:
          guard: {at: base}
          events: {unit_moved: 1}
  - text: Azir, Ascendant can likewise choose a unit beside him, and nothing moves.
    board:
      A:
        base: [Azir Ascendant as azir, {might: 2, as: reserve}]
    sequence:
      - do: [A activates azir on reserve, resolve]
        expect:
          events: {item_resolved: 1, unit_moved: 0}
