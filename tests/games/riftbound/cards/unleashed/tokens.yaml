Baron Pit:
  units need no Ganking to reach it, but do to leave:
    battlefields: {middle: Baron Pit}
    A: {left: [{might: 1, as: pal}], middle: [{might: 1, as: mate}]}
    sequence:
      - refused: A moves mate to left
        because: place
      - do: A moves pal to Baron Pit
        expect: {pal: {at: middle}}

Brush:
  pets grow until it is swapped back:
    battlefields: {left: Brush}
    A: {base: [Bird, {might: 1, as: pal}]}
    sequence:
      - do: A moves Bird and pal to left
        expect: {Bird: {might: 2}, pal: {might: 1}}
      - choices: [A accepts]
        do: settle
        expect: {left: {token: false, controller: A}, Bird: {might: 1}}
