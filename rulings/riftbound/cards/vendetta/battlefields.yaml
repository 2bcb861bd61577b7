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
  Mystic Vortex:
    codes: [VEN-160]
    type: battlefield
  Piltovan Forge:
    codes: [VEN-161]
    type: battlefield
  Protective Sands:
    codes: [VEN-162]
    type: battlefield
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
