game: riftbound
set: Radiance
cards:
  # Not in Riot's gallery: defined by Core Rules 187.12, with the code from community card lists.
  Bomb:
    codes: [RAD-T02]
    type: gear
    supertype: token
