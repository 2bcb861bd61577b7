game: riftbound
set: Origins
cards:
  Recruit:
    codes: [OGN-271, OGN-272, OGN-273, VEN-T04]
    aliases: [Recruit (DE), Recruit (NX), Recruit (ZN)]
    type: unit
    supertype: token
    might: 1
    tags: [Recruit]
    abilities: []
  Sprite:
    codes: [OGN-274, UNL-T07]
    type: unit
    supertype: token
    might: 3
    tags: [Fae]
    abilities: [temporary]
