id: fox-fire-total-grows
game: riftbound
question: I aim Fox-Fire at four Recruits, and my opponent gives two of them +1 Might. What dies?
answer: >-
  You pick original targets whose Might now totals 4 or less, leaving out none that would still fit,
  and those die. That can be both 2-Might Recruits, or one of them and the two small ones.
source:
  name: Riftbound Core Rules, example to rule 355.11.b
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
restates: 569cf92c6032c840
rules: {edition: "1.4", cites: [355.11.b]}
tags: [group target, total might, subset, mistarget]
board:
  A:
    hand: [Fox-Fire]
  B:
    hand: [Bonds of Strength]
    left:
      - Recruit as first
      - Recruit as second
      - Recruit as third
      - Recruit as fourth
      - {might: 1, as: bystander}
sequence:
  - text: The four targets grow to a total of 6 Might.
    do:
      - A plays Fox-Fire on first and second and third and fourth
      - A passes
      - B plays Bonds of Strength on first and second
      - resolve
    expect:
      first: {might: 2}
      second: {might: 2}
  - text: >-
      A cannot keep all four, bring in a unit that was never a target, or spare one that still
      fits. A kills the two large ones.
    choices: [A chooses first and second]
    refused:
      - A chooses first and second and third and fourth
      - A chooses first and third and bystander
      - A chooses first and third
    because: choice
    do: resolve
    expect:
      first: {at: gone}
      second: {at: gone}
      B: {units: 3}
nuances:
  - text: You can kill one large Recruit and both small ones instead.
    sequence:
      - choices: [A chooses first and third and fourth]
        do:
          - A plays Fox-Fire on first and second and third and fourth
          - A passes
          - B plays Bonds of Strength on first and second
          - settle
        expect:
          second: {at: left}
          events: {unit_died: 3}
  - text: >-
      Targets that have moved can still be killed, if all those that you pick are at one
      battlefield.
    board:
      A:
        hand: [Fox-Fire]
      B:
        hand: [Resonating Strike]
        left: [Recruit as stayer, Recruit as runner]
        right: [{might: 5}]
    sequence:
      - do:
          - A plays Fox-Fire on stayer and runner
          - A passes
          - B plays Resonating Strike on right and runner
          - resolve
        expect:
          runner: {at: right}
      - choices: [A chooses runner]
        refused: A chooses stayer and runner
        because: choice
        do: resolve
        expect:
          runner: {at: gone}
          stayer: {at: left}
  - text: If every target is over 4 Might by itself, nothing dies.
    board:
      A:
        hand: [Fox-Fire]
      B:
        hand: [Discipline]
        left: [{might: 3, as: guard}]
    sequence:
      - do: [A plays Fox-Fire on guard, A passes, B plays Discipline on guard, settle]
        expect:
          guard: {at: left}
          events: {unit_died: 0}
