Kinkou Temple:
  only Tanks there have +1:
    battlefields: {left: Kinkou Temple}
    A: {left: [{might: 1, as: plain}], base: [Horns of the Dragon as horns]}
    sequence:
      - do: settle
        expect: {horns: {might: 6}}
      - do: A moves horns to left
        expect: {horns: {might: 7}, plain: {might: 1}}

Protective Sands:
  with four runes the conqueror may pay to draw:
    battlefields: {left: Protective Sands}
    A: {base: [{might: 1, as: scout}], runes: [{card: fury, count: 4}]}
    sequence:
      - choices: [A accepts for Protective Sands]
        do: [A moves scout to left, settle]
        expect: {A: {hand: 1, ready_runes: 3}}
  five runes are too many:
    battlefields: {left: Protective Sands}
    A: {base: [{might: 1, as: scout}], runes: [{card: fury, count: 5}]}
    sequence:
      - do: [A moves scout to left, settle]
        expect: {events: {ability_triggered: 0}}

Shadow Temple:
  holding burns 3:
    turn: B
    battlefields: {left: Shadow Temple}
    A: {left: [{might: 1}]}
    sequence:
      - do: [B ends the turn, settle]
        expect: {A: {trash: 3, deck: 16}}
  a short deck burns out, and the rest is then burned:
    turn: B
    battlefields: {left: Shadow Temple}
    A: {left: [{might: 1}], deck: [blank], trash: [{card: blank, count: 4}]}
    sequence:
      - do: [B ends the turn, settle]
        expect: {A: {trash: 2, deck: 2, hand: 1}, B: {points: 1}}
