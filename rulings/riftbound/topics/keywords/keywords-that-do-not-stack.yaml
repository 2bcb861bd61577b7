id: keywords-that-do-not-stack
game: riftbound
question: Does a second instance of Temporary, Ganking or Tank do anything?
asked_as:
  - does tank stack
  - does ganking stack
  - does temporary trigger twice
answer: No. Each works the same whether a unit has it once or twice.
source:
  name: Riftbound Core Rules, rule 816.2.a
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [810, 815, 816.2.a]}
board:
  A:
    hand: [Fading Memories]
  B:
    left: [Sprite]
sequence:
  - do: [A plays Fading Memories on Sprite, resolve, A ends the turn]
    expect:
      game: {chain: 1}
nuances:
  - text: A unit with Ganking twice still exhausts for its one move.
    board:
      A:
        hand: [Vault Breaker]
        left: [Laurent Bladekeeper as keeper]
    sequence:
      - do: [A plays Vault Breaker on keeper, resolve, A moves keeper to right, settle]
        expect:
          keeper: {at: right, exhausted: true}
      - refused: A moves keeper to left
        because: cost
  - text: A unit with Tank twice is no further forward than another Tank.
    board:
      A:
        hand: [Block]
        base: [{might: 4, as: raider}]
      B:
        left: [Sunlit Guardian as first, Sunlit Guardian as second, {might: 4, as: plain}]
    sequence:
      - refused: A assigns 4 to plain
        because: choice
        choices: [A assigns 4 to second]
        do: [A plays Block on first, resolve, A moves raider to left, settle]
        expect:
          first: {at: left}
          second: {at: trash}
