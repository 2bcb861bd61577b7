# As errata.yaml, for cards that were corrected before they could be played.

Elnuk Herd:
  board:
    A: {hand: [Elnuk Herd as herd]}
  sequence:
    - do: [A plays herd, settle]
  printed:
    - expect: {herd: {might: 5}}
  corrected:
    - expect: {herd: {might: 8}}

Forbidden Technique:
  board:
    A: {hand: [Seraphic Wyvern as wyvern], trash: [Forbidden Technique as technique]}
  sequence:
    - choices: A accepts
      do: [A plays wyvern, settle]
  printed:
    - expect: {technique: {at: trash}}
  corrected:
    - expect: {technique: {at: banishment}}

Last Caress:
  board:
    A:
      hand: [Last Caress]
      left: [{might: 1}, {card: Gutter Guardian, as: lurker, facedown: true}]
  sequence:
    - do: [A plays Last Caress, settle]
  printed:
    - refused: A plays lurker to right
  corrected:
    - do: A plays lurker to right
      expect: {lurker: {at: right}}

Astral Heron:
  board:
    A: {left: [Astral Heron], hand: [Dredge Up, Shadow Fiend], runes: [fury, fury], rune_deck: []}
  sequence:
    - do: [A plays Dredge Up, settle, A ends the turn, B ends the turn, A plays Shadow Fiend]
  printed:
    - expect: {A: {ready_runes: 2}}
  corrected:
    - expect: {A: {ready_runes: 0}}

Gangplank, Naval:
  board:
    A: {hand: [Rune Prison]}
    B: {base: [{card: Gangplank Naval, as: gangplank, empowered: true}]}
  sequence:
    - do: [A plays Rune Prison on gangplank, resolve, A ends the turn]
  printed:
    - expect: {gangplank: {might: 9}}
  corrected:
    - expect: {gangplank: {might: 6}}
