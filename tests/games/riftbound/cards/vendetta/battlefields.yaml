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
