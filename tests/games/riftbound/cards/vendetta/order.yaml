Kayle, Justified:
  each of three statuses adds 2, and the third gives keywords:
    A: {left: [{card: Kayle Justified, as: kayle, empowered: true}]}
    sequence:
      - do: [A activates kayle, resolve]
        expect: {kayle: {times_empowered: 2, might: 7}}
      - refused: A moves kayle to right
        because: place
      - do: [A activates kayle, resolve]
        expect: {kayle: {times_empowered: 3, might: 9}}
      - do: [A activates kayle, resolve]
        expect: {kayle: {times_empowered: 3, might: 9}}
      - do: A moves kayle to right
        expect: {kayle: {at: right}}
