Amateur Recital:
  holding sends a unit home:
    turn: B
    battlefields: {left: Amateur Recital}
    A: {left: [{might: 2, as: pal}]}
    B: {right: [{might: 2, as: foe}]}
    sequence:
      - choices: [A chooses foe]
        do: [B ends the turn, settle]
        expect: {foe: {at: base}}

Black Flame Altar:
  only Temporary units have Shield:
    battlefields: {left: Black Flame Altar}
    A: {base: [{might: 2, as: pal}]}
    B: {left: [Sprite, {might: 2, as: foe}]}
    sequence:
      - do: A moves pal to left
        expect: {Sprite: {might: 4}, foe: {might: 2}}

Dusk Rose Lab:
  killing the only unit draws, and loses the hold:
    turn: B
    battlefields: {left: Dusk Rose Lab}
    A: {left: [{might: 2, as: pal}]}
    sequence:
      - choices: [A accepts]
        do: [B ends the turn, settle]
        expect: {pal: {at: trash}, A: {hand: 2, points: 0}}

Forbidding Waste:
  a lone defender is weaker:
    battlefields: {left: Forbidding Waste}
    A: {base: [{might: 3, as: pal}]}
    B: {left: [{might: 5, as: foe}]}
    sequence:
      - do: A moves pal to left
        expect: {foe: {might: 3}, pal: {might: 3}}
  two defenders are not:
    battlefields: {left: Forbidding Waste}
    A: {base: [{might: 3, as: pal}]}
    B: {left: [{might: 5, as: foe}, {might: 1, as: other}]}
    sequence:
      - do: A moves pal to left
        expect: {foe: {might: 5}}

Frozen Fortress:
  it deals 1 on either player's turn:
    battlefields: {left: Frozen Fortress}
    A: {left: [{might: 2, as: pal}, {might: 1, as: runt}]}
    sequence:
      - do: [A ends the turn, settle]
        expect: {pal: {damage: 1}, runt: {at: trash}}

The Academy:
  only the next spell can be repeated:
    turn: B
    battlefields: {left: The Academy}
    A: {left: [{might: 1, as: pal}], hand: [Concentrate as one, Concentrate as two]}
    sequence:
      - do: [B ends the turn, settle, A plays one with repeat, settle]
        expect: {A: {hand: 6}}
      - refused: A plays two with repeat
        because: choice

Trapping Grounds:
  3 excess damage makes a Bird:
    battlefields: {left: Trapping Grounds}
    A: {base: [{might: 5, as: pal}]}
    B: {left: [{might: 2, as: foe}]}
    sequence:
      - do: [A moves pal to left, settle]
        expect: {A: {units: 2}}
  2 does not:
    battlefields: {left: Trapping Grounds}
    A: {base: [{might: 4, as: pal}]}
    B: {left: [{might: 2, as: foe}]}
    sequence:
      - do: [A moves pal to left, settle]
        expect: {A: {units: 1}}
