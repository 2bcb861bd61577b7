game: riftbound
set: Radiance
cards:
  Bandle Scouts' Academy:
    codes: [RAD-157]
    type: battlefield
  Black Market:
    codes: [RAD-158]
    type: battlefield
  Black Rose Sanctum:
    codes: [RAD-159]
    type: battlefield
  Cosmic Vista:
    codes: [RAD-160]
    type: battlefield
  Durand Memorial:
    codes: [RAD-161]
    type: battlefield
  Firelights' Hideout:
    codes: [RAD-162]
    type: battlefield
  Hunters' Circle:
    codes: [RAD-163]
    type: battlefield
  Packed Amphitheater:
    codes: [RAD-164, RAD-184]
    type: battlefield
  Rakelstake:
    codes: [RAD-165]
    type: battlefield
  Ruined Monastery:
    codes: [RAD-166]
    type: battlefield
