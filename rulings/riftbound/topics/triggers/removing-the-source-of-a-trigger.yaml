id: removing-the-source-of-a-trigger
game: riftbound
question: I bounce Ashe, Focused in response to her play trigger. Does that stop it?
asked_as:
  - does killing a unit stop its trigger
  - does an ability still resolve if its source is gone
  - I bounce the unit in response to its ability
  - does a play effect still resolve if the unit dies in response
  - does a trigger fizzle when its unit is bounced or killed
answer: >-
  No. A trigger resolves without its source, and loses only the instructions that need to know
  something about that source.
source:
  name: Riftbound FAQ by Christian Ivicevic
  url: https://www.riftboundfaq.com/general-rules/abilities#source-removal
  date: 2026-01-25
  authority: community
restates: 6bbd34f4e4b7360d
rules: {edition: "1.4", cites: [383.3, 406.5, 359.3.f.1, 359.3.f.2]}
tags: [respond, bounce, here, referent, common mistake]
board:
  A:
    hand: [Ashe Focused as ashe]
  B:
    hand: [Star-Crossed, Cleave]
    base: [{might: 1, as: pawn}]
sequence:
  - do: [A plays ashe, A passes, B plays Star-Crossed on pawn and ashe, resolve]
    expect:
      ashe: {at: hand}
  - choices: [A chooses Cleave]
    do: resolve
    expect:
      Cleave: {at: banishment}
nuances:
  - text: Vi, Peacekeeper stuns nobody once she has left, since there is no "here".
    board:
      A:
        base: [Vi Peacekeeper as vi]
      B:
        hand: [Star-Crossed]
        base: [{might: 1, as: pawn}]
        left: [{might: 3, as: guard}]
    sequence:
      - do: [A moves vi to left, A passes, B plays Star-Crossed on pawn and vi, resolve, resolve]
        expect:
          guard: {stunned: false}
          events: {item_resolved: 2}
