id: baited-hook-deathknell-resolves-last
game: riftbound
question: >-
  Baited Hook kills Ruined Rex and finds a unit with a play trigger. Which resolves first, that or
  the Deathknell?
asked_as:
  - which resolves first, the deathknell of the killed unit or the play effect of the new unit
answer: >-
  The play trigger. Pending items are finalized oldest first, so the Deathknell gets its target
  first, but the chain resolves newest first.
source:
  name: Riftbound FAQ by Christian Ivicevic
  url: https://www.riftboundfaq.com/cards/baited-hook#deathknell-order
  date: 2026-07-08
  authority: community
restates: [c4711e4125aa3263, fc8801969da832fd, f8cf0c353a90e2d3]
rules: {edition: "1.4", cites: [337.1, 340.1, 354.3, 808.1.d.2, 365.1]}
tags: [pending, finalize order, Karthus]
board:
  A:
    base: [Baited Hook as hook, Ruined Rex as rex]
    deck: [Mystic Poro as poro, {card: blank, count: 5}]
  B:
    base: [{might: 5, as: foe}]
sequence:
  - text: The Poro enters with the Deathknell still waiting.
    choices: [A chooses poro]
    do: [A activates hook on rex, resolve]
    expect:
      poro: {at: base}
      foe: {damage: 0}
      game: {chain: [Mystic Poro, Ruined Rex]}
nuances:
  - text: A Karthus, Eternal found this way comes too late to double the Deathknell.
    board:
      A:
        base: [Baited Hook as hook, Glasc Mixologist as glasc]
        deck: [Karthus Eternal as karthus, {card: blank, count: 5}]
        trash: [Pouty Poro as one, Stalwart Poro as two]
    sequence:
      - choices: [A chooses karthus, A chooses one for glasc]
        do: [A activates hook on glasc, settle]
        expect:
          karthus: {at: base}
          one: {at: base}
          two: {at: trash}
          events: {ability_triggered: 1}
