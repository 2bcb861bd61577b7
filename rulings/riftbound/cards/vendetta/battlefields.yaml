game: riftbound
set: Vendetta
cards:
  Dragon Roost:
    codes: [VEN-157]
    type: battlefield
  Heisho, Shell of the World:
    codes: [VEN-158]
    type: battlefield
  Kinkou Temple:
    codes: [VEN-159]
    type: battlefield
    abilities:
      - {grant: {all: unit, at: here, keyword: tank}, might: 1}
  Mystic Vortex:
    codes: [VEN-160]
    type: battlefield
  Piltovan Forge:
    codes: [VEN-161]
    type: battlefield
  Protective Sands:
    codes: [VEN-162]
    type: battlefield
    abilities:
      - when: conquer
        by: you
        at: here
        if: {amount: {number_of: {all: rune, side: friendly}}, at_most: 4}
        may: true
        cost: {pay: {energy: 1}}
        do: [draw: 1]
  Risen Altar:
    codes: [VEN-163]
    type: battlefield
  Sandswept Tomb:
    codes: [VEN-164]
    type: battlefield
  Shadow Temple:
    codes: [VEN-165]
    type: battlefield
    abilities:
      - {when: hold, by: you, at: here, do: [burn: 3]}
  Threshold of the Gray:
    codes: [VEN-166]
    type: battlefield
