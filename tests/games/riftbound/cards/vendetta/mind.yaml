Dredge Up:
  it draws from hand, then once more from the trash:
    A: {hand: [Dredge Up], runes: [{card: mind, count: 4}]}
    sequence:
      - do: [A plays Dredge Up, resolve]
        expect: {Dredge Up: {at: trash}, A: {hand: 1}}
      - do: [A plays Dredge Up with flow, resolve]
        expect: {Dredge Up: {at: banishment}, A: {hand: 2, ready_runes: 0}}
  countered, it is still banished:
    A: {trash: [Dredge Up]}
    B: {hand: [Defy]}
    sequence:
      - do: [A plays Dredge Up, A passes, B plays Defy on Dredge Up, settle]
        expect: {Dredge Up: {at: banishment}, A: {hand: 0}}
  Flow does not change its timing, and is not for a card in hand:
    A: {trash: [Dredge Up as old], hand: [Dredge Up as fresh]}
    sequence:
      - refused: A plays fresh with flow
        because: choice
      - do: A plays fresh
      - refused: A plays old
        because: timing
