Fury Rune:
  it adds Energy, and then Fury Power, even on a chain:
    A:
      runes: [fury as rune, {card: mind, count: 2}]
      hand: [Cleave, Hextech Ray as own, Charm as other]
      base: [{might: 1}]
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - do: [A activates rune with energy, A plays Cleave on foe, A activates rune with power]
        expect: {A: {energy: 0, power: 1, ready_runes: 2}, rune: {at: deck}}
      - do: settle
      - {refused: A plays other, because: cost}
      - {do: A plays own, expect: {A: {power: 0, runes: 2}}}

Calm Rune:
  it adds Energy, and then Calm Power, even on a chain:
    A:
      runes: [calm as rune, {card: body, count: 2}]
      hand: [Cleave, Charm as own, Smoke Screen as other]
      base: [{might: 1}]
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - do: [A activates rune with energy, A plays Cleave on foe, A activates rune with power]
        expect: {A: {energy: 0, power: 1, ready_runes: 2}, rune: {at: deck}}
      - do: settle
      - {refused: A plays other, because: cost}
      - {do: A plays own, expect: {A: {power: 0, runes: 2}}}

Mind Rune:
  it adds Energy, and then Mind Power, even on a chain:
    A:
      runes: [mind as rune, {card: chaos, count: 2}]
      hand: [Cleave, Smoke Screen as own, Sabotage as other]
      base: [{might: 1}]
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - do: [A activates rune with energy, A plays Cleave on foe, A activates rune with power]
        expect: {A: {energy: 0, power: 1, ready_runes: 2}, rune: {at: deck}}
      - do: settle
      - {refused: A plays other, because: cost}
      - {do: A plays own, expect: {A: {power: 0, runes: 2}}}

Body Rune:
  it adds Energy, and then Body Power, even on a chain:
    A:
      runes: [body as rune, {card: order, count: 2}]
      hand: [Cleave, Sabotage as own, Ride the Wind as other]
      base: [{might: 1}]
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - do: [A activates rune with energy, A plays Cleave on foe, A activates rune with power]
        expect: {A: {energy: 0, power: 1, ready_runes: 2}, rune: {at: deck}}
      - do: settle
      - {refused: A plays other, because: cost}
      - {do: A plays own, expect: {A: {power: 0, runes: 2}}}

Chaos Rune:
  it adds Energy, and then Chaos Power, even on a chain:
    A:
      runes: [chaos as rune, {card: fury, count: 2}]
      hand: [Cleave, Ride the Wind as own, Salvage as other]
      base: [{might: 1}]
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - do: [A activates rune with energy, A plays Cleave on foe, A activates rune with power]
        expect: {A: {energy: 0, power: 1, ready_runes: 2}, rune: {at: deck}}
      - do: settle
      - {refused: A plays other, because: cost}
      - {do: A plays own, expect: {A: {power: 0, runes: 2}}}

Order Rune:
  it adds Energy, and then Order Power, even on a chain:
    A:
      runes: [order as rune, {card: calm, count: 2}]
      hand: [Cleave, Salvage as own, Hextech Ray as other]
      base: [{might: 1}]
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - do: [A activates rune with energy, A plays Cleave on foe, A activates rune with power]
        expect: {A: {energy: 0, power: 1, ready_runes: 2}, rune: {at: deck}}
      - do: settle
      - {refused: A plays other, because: cost}
      - {do: A plays own, expect: {A: {power: 0, runes: 2}}}
