id: archive-when-to-attack
game: grand-archive
question: When may my ally or champion declare an attack?
answer: Only in your own main phase, while the effects stack is empty.
source: {name: "How to play Grand Archive, chapter 4 (Combat)"}
rules: {edition: "2026-08-21", cites: [Attacking 1.b, Main Phase 2.b]}
tags: [timing, main phase, slow, declare]
board:
  A:
    field: [{power: 2, life: 2, as: soldier}]
    hand: [{effects: draw 1, as: study}]
  B:
    field: [{power: 2, life: 2, as: rival}]
sequence:
  - text: The opponent cannot attack during this turn.
    refused: B attacks A's champion with rival
    because: timing
    do: A plays study
  - text: Nor can the turn player, while a card is waiting to resolve.
    refused: A attacks B's champion with soldier
    because: timing
  - text: With the stack empty, the attack is legal and combat starts.
    do: [resolve, A attacks B's champion with soldier]
    expect:
      game: {phase: combat, attacker: soldier}
nuances:
  - text: Once the end phase has begun, it is too late.
    sequence:
      - do: [A passes, B passes]
        expect:
          game: {phase: end, opportunity: A}
      - refused: A attacks B's champion with soldier
        because: timing
