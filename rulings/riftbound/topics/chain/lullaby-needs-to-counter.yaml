id: lullaby-needs-to-counter
game: riftbound
question: >-
  Lilting Lullaby targets my spell, and I counter that spell myself. Can I still play spells this
  turn?
answer: Yes. The Lullaby has lost its target, so the ban on that spell's controller is ignored too.
source:
  name: Riftbound FAQ by Christian Ivicevic
  url: https://www.riftboundfaq.com/cards/lilting-lullaby#own-counter
  date: 2026-05-06
  authority: community
restates: eda6be09efd3aec7
rules: {edition: "1.4", cites: [425.1.a, 355.9.a.2, 359.3.e.2, 359.3.e.5, 359.3.e.7, 359.3.e.14.a]}
tags: [counter own spell, linked instructions, can't play spells]
board:
  A:
    hand: [Discipline, Wind Wall, Cleave]
    base: [{might: 2, as: ally}]
  B:
    hand: [Lilting Lullaby]
sequence:
  - do:
      - A plays Discipline on ally
      - A passes
      - B plays Lilting Lullaby on Discipline
      - B passes
      - A plays Wind Wall on Discipline
      - settle
  - do: A plays Cleave on ally
    expect:
      game: {chain: [Cleave]}
nuances:
  - text: If the Lullaby does counter it, you are locked out.
    sequence:
      - do: [A plays Discipline on ally, A passes, B plays Lilting Lullaby on Discipline, settle]
      - refused: A plays Cleave on ally
        because: forbidden
  - text: >-
      The ban needs only a legal target. If an Empowered Mel, Newly Awakened keeps your spell from
      being countered, it resolves, but you are still locked out.
    board:
      A:
        hand: [Discipline, Cleave]
        base: [{card: Mel Newly Awakened, as: mel, empowered: true}]
      B:
        hand: [Lilting Lullaby]
    sequence:
      - do: [A plays Discipline on mel, A passes, B plays Lilting Lullaby on Discipline, settle]
        expect:
          mel: {might: 6}
      - refused: A plays Cleave on mel
        because: forbidden
