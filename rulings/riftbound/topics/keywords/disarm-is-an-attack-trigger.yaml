id: disarm-is-an-attack-trigger
game: riftbound
question: When does Disarm happen, and how long does it last?
asked_as:
  - does disarm work when defending
  - can disarm take a unit to 0 might
  - does disarm kill a 1 might unit
answer: >-
  It triggers as the unit attacks, and targets one enemy there. That unit has less Might for the
  rest of the turn, with no minimum.
source:
  name: "Core Rules: Radiance Patch Notes"
  url: https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [831, 831.1.d]}
board:
  A:
    base: [Trinket Peddler as peddler]
  B:
    left: [{might: 5, as: guard}]
sequence:
  - do: A moves peddler to left
    expect:
      game: {chain: [peddler]}
  - do: settle
    expect:
      guard: {might: 4}
      game: {combat: none}
nuances:
  - text: A unit that it takes to 0 Might does not die of that alone.
    board:
      A:
        base: [Trinket Peddler as peddler]
      B:
        left: [{might: 1, as: guard}]
    sequence:
      - do: [A moves peddler to left, resolve]
        expect:
          guard: {at: left, might: 0}
  - text: It does nothing for a defender.
    board:
      A:
        base: [{might: 5, as: raider}]
      B:
        left: [Trinket Peddler]
    sequence:
      - do: A moves raider to left
        expect:
          game: {chain: 0}
