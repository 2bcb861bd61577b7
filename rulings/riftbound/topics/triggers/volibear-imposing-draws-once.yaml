id: volibear-imposing-draws-once
game: riftbound
question: >-
  My opponent moves two units together to another battlefield. How many cards does Volibear,
  Imposing draw?
answer: One. He triggers once whenever one or more enemy units move there.
source:
  name: Regional Qualifier Las Vegas 2026 FAQ, by GrentonTV
  url: https://grentontv.github.io/Riftbound-RQ-Vegas-2026-Rulings/
  date: 2026-02-25
  authority: judge
restates: eec6ebe64833d76e
rules: {edition: "1.4", cites: [383.2.c, 144.3]}
tags: [opponent moves, draw, group move, forced move]
board:
  turn: B
  A:
    left: [Volibear Imposing]
  B:
    base: [Stalwart Poro as first, Stalwart Poro as second]
sequence:
  - do: [B moves first and second to right, settle]
    expect:
      A: {hand: 1}
nuances:
  - text: >-
      By that event's FAQ he also draws when you move the enemy unit yourself, with Charm. Ask your
      head judge, since Riot's later Radiance FAQ, on Gravity Field, counts that as your move.
    board:
      A:
        hand: [Charm]
        left: [Volibear Imposing]
      B:
        base: [Stalwart Poro as poro]
    sequence:
      - do: [A plays Charm on poro to right, settle]
        expect:
          events: {card_drawn: 1}
