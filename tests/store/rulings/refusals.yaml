id: refusals
game: riftbound
question: Can I play two Actions in a row during a showdown?
answer: No. When your chain ends, focus passes to your opponent.
board:
  A:
    runes: [fury, fury]
    hand: [Cleave as first, Cleave as second, Cleave as third]
    base: [{might: 2, as: grunt}]
  B:
    left: [Playful Phantom as phantom]
sequence:
  - do: A moves grunt to left
    expect:
      grunt: {role: attacker, exhausted: true}
      game: {combat: left, focus: A}
  - do: A plays first on grunt
  - text: An Action cannot join a chain.
    refused: A plays second on grunt
    because: timing
    do: resolve
    expect:
      grunt: {might: 5}
      game: {focus: B}
  - text: Nor can it follow before the opponent has had focus.
    refused: A plays second on grunt
    because: priority
    do: [B passes, A plays second on grunt, resolve, B passes]
  - text: Both runes are exhausted, so a third cannot be paid for.
    refused: A plays third on grunt
    because: cost
    do: settle
    expect:
      phantom: {at: trash}
      grunt: {at: left, damage: 0}
      A: {points: 1}
