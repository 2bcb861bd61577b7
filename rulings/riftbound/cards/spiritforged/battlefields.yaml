game: riftbound
set: Spiritforged
cards:
  Emperor's Dais:
    codes: [SFD-207]
    type: battlefield
  Forge of the Fluft:
    codes: [SFD-208]
    type: battlefield
  Forgotten Monument:
    codes: [SFD-209]
    type: battlefield
  Hall of Legends:
    codes: [SFD-210]
    type: battlefield
  Marai Spire:
    codes: [SFD-211]
    type: battlefield
  Minefield:
    codes: [SFD-212]
    type: battlefield
  Ornn's Forge:
    codes: [SFD-213]
    type: battlefield
  Power Nexus:
    codes: [SFD-214]
    type: battlefield
  Ravenbloom Conservatory:
    codes: [SFD-215]
    type: battlefield
  Rockfall Path:
    codes: [SFD-216]
    type: battlefield
  Seat of Power:
    codes: [SFD-217]
    type: battlefield
  Sunken Temple:
    codes: [SFD-218]
    type: battlefield
  The Papertree:
    codes: [SFD-219]
    type: battlefield
  Treasure Hoard:
    codes: [SFD-220]
    type: battlefield
  Veiled Temple:
    codes: [SFD-221]
    type: battlefield
