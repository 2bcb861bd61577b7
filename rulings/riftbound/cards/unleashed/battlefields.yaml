game: riftbound
set: Unleashed
cards:
  Abandoned Hall:
    codes: [UNL-205]
    type: battlefield
  Altar of Blood:
    codes: [UNL-206]
    type: battlefield
  Amateur Recital:
    codes: [UNL-207]
    type: battlefield
  Black Flame Altar:
    codes: [UNL-208]
    type: battlefield
  Dusk Rose Lab:
    codes: [UNL-209]
    type: battlefield
  Forbidding Waste:
    codes: [UNL-210]
    type: battlefield
  Forgotten Library:
    codes: [UNL-211]
    type: battlefield
  Frozen Fortress:
    codes: [UNL-212]
    type: battlefield
  Gardens of Becoming:
    codes: [UNL-213]
    type: battlefield
  Ripper's Bay:
    codes: [UNL-214]
    type: battlefield
  Star Spring:
    codes: [UNL-215]
    type: battlefield
  The Academy:
    codes: [UNL-216]
    type: battlefield
  Trapping Grounds:
    codes: [UNL-217]
    type: battlefield
  Valley of Idols:
    codes: [UNL-218]
    type: battlefield
  Vaults of Helia:
    codes: [UNL-219]
    type: battlefield
