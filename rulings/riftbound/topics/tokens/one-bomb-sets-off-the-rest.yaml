id: one-bomb-sets-off-the-rest
game: riftbound
question: One of my three Bomb tokens at a battlefield is killed. What happens to the others?
asked_as:
  - how do bomb tokens work
  - do bombs chain
answer: >-
  Its Deathknell deals 2 to an enemy unit there and kills your other Bombs there. Each of those then
  has its own Deathknell.
source:
  name: Riftbound Core Rules, rule 187.12
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [187.12, 808.1, 403.4]}
tags: [Ziggs]
board:
  A:
    hand: [Detonate]
    left: [Bomb as first, Bomb, Bomb]
  B:
    left: [{might: 9, as: giant}]
sequence:
  - do: [A plays Detonate on first, settle]
    expect:
      giant: {damage: 6}
      A: {gear: 0}
nuances:
  - text: >-
      With no enemy unit there the trigger has no target. As we read it, it leaves the chain and the
      other Bombs stay.
    board:
      A:
        hand: [Detonate]
        left: [Bomb as first, Bomb, Bomb]
    sequence:
      - do: [A plays Detonate on first, settle]
        expect:
          A: {gear: 2}
  - text: When an opponent holds there they score first, and the Bombs go off afterwards.
    board:
      A:
        left: [Bomb, Bomb]
      B:
        left: [{might: 3, as: guard}]
    sequence:
      - do: [A ends the turn, settle]
        expect:
          guard: {at: trash}
          B: {points: 1}
