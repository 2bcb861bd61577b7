Bird:
  an opponent pays 1 Power to choose it:
    A: {hand: [Cleave], runes: [fury, fury]}
    B: {base: [Bird]}
    sequence:
      - {do: A plays Cleave on Bird, expect: {A: {runes: 1}}}

Gold:
  a ready one is killed for 1 Power of any domain, even on a chain:
    A:
      base: [Gold as coin, {card: Gold, as: spent, exhausted: true}]
      hand: [Cleave, Hextech Ray]
      runes: [calm, calm]
    B: {left: [{might: 5, as: foe}]}
    sequence:
      - {refused: A activates spent, because: cost}
      - do: [A plays Cleave on foe, A activates coin]
        expect: {coin: {at: gone}, A: {power: 1}, game: {chain: [Cleave]}}
      - {do: [settle, A plays Hextech Ray on foe, settle], expect: {foe: {damage: 3}}}

Sprite:
  it dies as its controller's turn begins, before it can hold:
    A: {left: [Sprite as fae]}
    sequence:
      - {do: A ends the turn, expect: {fae: {at: left}}}
      - {do: [B ends the turn, settle], expect: {fae: {at: gone}, A: {points: 0}}}
