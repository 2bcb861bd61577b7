id: while-is-checked-all-the-time
game: riftbound
question: >-
  Wielder of Water attacks with a companion, which then leaves the combat. Does the bonus for being
  alone switch on?
asked_as:
  - is a passive bonus lost as soon as its condition stops being true
  - does a unit keep the bonus from a passive after it moves away from the source
  - does a while ability update constantly
answer: >-
  Yes, at once. An ability with "while" is passive, and applies whenever its condition is true.
source:
  name: Riftbound Core Rules, example to rule 364.3.a
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
rules: {edition: "1.4", cites: [364.3.a]}
tags: [passive ability, while, alone, conditional]
board:
  A:
    hand: [Flash]
    base: [Wielder of Water as wielder, {might: 1, as: companion}]
  B:
    left: [{might: 3}]
sequence:
  - text: In company, the Wielder has only its printed Might.
    do: A moves wielder and companion to left
    expect:
      wielder: {might: 2}
  - text: The companion leaves, and the bonus applies with no trigger.
    do: [A plays Flash on companion, resolve]
    expect:
      wielder: {might: 4}
      events: {ability_triggered: 0}
