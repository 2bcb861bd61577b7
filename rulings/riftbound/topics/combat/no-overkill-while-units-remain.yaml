id: no-overkill-while-units-remain
game: riftbound
question: >-
  The four 3-Might defenders each have 1 damage already. Can I assign 3 of my 5 combat damage to one
  of them?
asked_as:
  - can I over assign combat damage to one unit
  - can I put all my damage on one defender
  - can I assign more than lethal
  - can I avoid killing a unit by overkilling another
answer: No. While other units remain, none can get more than it takes to kill it, which here is 2.
source:
  name: Riftbound Core Rules, example to rule 465.2.c.4
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
rules: {edition: "1.4", cites: [465.2.c.4]}
tags: [damage assignment, excess damage, marked damage, overkill]
board:
  A:
    base: [{might: 5, as: brute}]
  B:
    left:
      - {might: 3, damage: 1, as: first}
      - {might: 3, damage: 1, as: second}
      - {might: 3, damage: 1, as: third}
      - {might: 3, damage: 1, as: fourth}
sequence:
  - text: The damage has to go 2, 2 and 1, and two defenders die.
    choices: [A assigns 2 to first and 2 to second and 1 to third]
    refused: A assigns 3 to first and 2 to second
    because: choice
    do: [A moves brute to left, settle]
    expect:
      first: {at: trash}
      second: {at: trash}
      B: {units: 2}
nuances:
  - text: So you cannot spare one defender by putting all your damage on another.
    board:
      A:
        base: [{might: 6, as: raider}]
      B:
        left: [{might: 2, as: one}, {might: 2, as: two}]
    sequence:
      - refused: A assigns 6 to one and 0 to two
        because: choice
        do: [A moves raider to left, settle]
        expect:
          one: {at: trash}
          two: {at: trash}
