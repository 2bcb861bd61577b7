id: vex-taxes-hidden-spells
game: riftbound
question: Vex, Cheerless is in combat. Is my facedown spell still free?
asked_as:
  - do cost reductions apply to deflect
  - does Vex make enemy spells cost extra energy and power
  - does a cost increase apply to a hidden card
answer: No. Only its base cost is ignored, and her 1 Energy and 1 Power are added afterwards.
source:
  name: Riftbound FAQ by Christian Ivicevic
  url: https://www.riftboundfaq.com/cards/vex-cheerless#hidden-cost-increase
  date: 2026-02-27
  authority: community
restates: e4f36cb5b50b8fda
rules: {edition: "1.4", cites: [811.1.b, 356.1.b.3, 356.3, 356.4.f]}
tags: [cost increase, facedown, Deflect, discount]
board:
  A:
    base: [Vex Cheerless as vex]
    hand: [Discipline]
    runes: [calm, calm]
  B:
    left: [Pouty Poro as poro, {card: Hidden Blade, facedown: true}]
    runes: [order, order, order]
sequence:
  - do: [A moves vex to left, A passes]
  - text: One rune is exhausted and then recycled.
    do: B plays Hidden Blade on vex
    expect:
      B: {runes: 2}
      events: {exhausted: 1}
nuances:
  - text: Her discount on her own side's spells can pay for Deflect.
    sequence:
      - do: [A moves vex to left, A plays Discipline on poro]
        expect:
          A: {runes: 2, ready_runes: 1}
  - text: She affects only spells, so a facedown unit is still free.
    board:
      A:
        base: [Vex Cheerless as vex]
      B:
        left: [{might: 2, as: guard}, {card: Pakaa Cub, as: cub, facedown: true}]
        runes: []
    sequence:
      - do: [A moves vex to left, A passes, B plays cub]
        expect:
          cub: {facedown: false, role: defender}
