game: riftbound
set: Unleashed
cards:
  Baron Pit:
    codes: [UNL-T01]
    type: battlefield
    supertype: token
    abilities:
      - {move_from_anywhere: here}
  Bird:
    codes: [UNL-T02]
    type: unit
    supertype: token
    might: 1
    tags: [Bird]
    abilities: [deflect]
  Brush:
    codes: [UNL-T03]
    type: battlefield
    supertype: token
    abilities:
      - {grant: {all: unit, at: here, tag: [Bird, Cat, Dog, Poro, Ivern]}, might: 1}
      - {when: [conquer, hold], by: you, at: here, may: true, do: [{swap_back: here}]}
  Buff:
    codes: [UNL-T04]
    type: other
    supertype: token
    abilities: []
  Reflection:
    codes: [UNL-T06]
    type: unit
    supertype: token
    might: 0
    abilities: []
  XP Tracker:
    codes: [UNL-T08]
    type: other
    supertype: token
    abilities: []
