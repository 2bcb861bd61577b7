id: missed-spell-still-played
game: riftbound
question: My spell loses its only target and does nothing. Does Ravenbloom Student still trigger?
asked_as:
  - does a spell that fizzles count as played
  - do spell triggers happen if the target is gone
  - does a spell trigger happen when the target becomes invalid
answer: Yes. A spell that resolves with no effect has still been played.
source:
  name: Riftbound Core Rules, example to rule 359.3.e.10
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
rules: {edition: "1.4", cites: [359.3.e.10, 359.3.e.5]}
tags: [fizzle, mistarget, when you play a spell, counter]
board:
  A:
    hand: [Incinerate]
    base: [Ravenbloom Student as student]
  B:
    hand: [Flash, Wind Wall]
    left: [{might: 3, as: runner}]
sequence:
  - text: The target escapes to base, and Incinerate deals nothing.
    do: [A plays Incinerate on runner, A passes, B plays Flash on runner, resolve, resolve]
    expect:
      runner: {damage: 0}
      game: {chain: [student]}
  - text: The Student gets +1 Might.
    do: resolve
    expect:
      student: {might: 3}
nuances:
  - text: A countered spell is different. It never resolves, and the Student does not trigger.
    sequence:
      - do: [A plays Incinerate on runner, A passes, B plays Wind Wall on Incinerate, settle]
        expect:
          student: {might: 2}
