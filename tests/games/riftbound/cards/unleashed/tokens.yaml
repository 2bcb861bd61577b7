Baron Pit:
  units need no Ganking to reach it, but do to leave:
    battlefields: {middle: Baron Pit}
    A: {left: [{might: 1, as: pal}], middle: [{might: 1, as: mate}]}
    sequence:
      - refused: A moves mate to left
        because: place
      - do: A moves pal to Baron Pit
        expect: {pal: {at: middle}}
