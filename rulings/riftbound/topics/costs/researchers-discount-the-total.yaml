id: researchers-discount-the-total
game: riftbound
question: Does an Empowered Applied Researchers help with a spell's Repeat, Flow or Deflect cost?
answer: >-
  Yes, with all three. Its discount comes off the spell's total cost. It does nothing for abilities.
source:
  name: Riftbound FAQ by Christian Ivicevic
  url: https://www.riftboundfaq.com/cards/applied-researchers#other-spell-costs
  date: 2026-08-08
  authority: community
restates: [83c872b924ad7c74, 8ed578e410ca13eb]
rules: {edition: "1.4", cites: [356.4.d, 356.4.e, 356.4.f, 829.1.c.1]}
tags: [discount, Repeat, Flow, Deflect, free, minimum]
board:
  A:
    hand: [Feral Strength, Stupefy, Shock Blast]
    trash: [Lacerate]
    base: [{card: Applied Researchers, as: researchers, empowered: true}]
    runes: [order, order, order, order]
  B:
    left: [Pouty Poro as poro, {might: 5, as: foe}]
sequence:
  - text: Feral Strength with Repeat costs 3, not 4.
    do: A plays Feral Strength on researchers then researchers with repeat
    expect:
      A: {ready_runes: 1}
nuances:
  - text: The Power for Deflect is taken off.
    sequence:
      - do: A plays Stupefy on poro
        expect:
          A: {runes: 4, ready_runes: 3}
  - text: Lacerate's Flow costs 3 Energy and 1 Power.
    sequence:
      - do: A plays Lacerate on foe with flow
        expect:
          A: {runes: 3, ready_runes: 1}
  - text: >-
      Shock Blast can be free. Apply the Researchers first, and its own discount takes off the last
      2.
    sequence:
      - do: A plays Shock Blast on foe
        expect:
          A: {runes: 4, ready_runes: 4}
  - text: Without the Researchers, Deflect costs a rune.
    board:
      A:
        runes: [order, order]
        hand: [Stupefy]
      B:
        left: [Pouty Poro as poro]
    sequence:
      - do: A plays Stupefy on poro
        expect:
          A: {runes: 1}
  - text: An ability pays its Deflect in full.
    board:
      A:
        runes: [order]
        base: [{card: Applied Researchers, empowered: true}, Iron Ballista as ballista]
      B:
        left: [Pouty Poro as poro]
    sequence:
      - do: A activates ballista on poro
        expect:
          A: {runes: 0}
