id: stunning-a-stunned-unit
game: riftbound
question: Can I stun a unit that is already stunned, to trigger Eclipse Herald?
asked_as:
  - can I stun a unit that is already stunned
  - do stun triggers happen on an already stunned unit
  - does stun stack
  - does stunning an already stunned unit trigger when you stun
answer: >-
  No. You may choose it for the spell, but it is not stunned again, and the Herald does not trigger.
source:
  name: Riftbound Core Rules, example to rule 423.1.a.1
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
rules: {edition: "1.4", cites: [423.1.a.1]}
tags: [stun, already stunned, when you stun]
board:
  A:
    hand: [Rune Prison as first, Rune Prison as second]
    base: [Eclipse Herald as herald]
  B:
    base: [{might: 3, as: foe}]
sequence:
  - text: The first stun triggers the Herald.
    do: [A plays first on foe, settle]
    expect:
      foe: {stunned: true}
      herald: {might: 8}
  - text: The second is legal, and does nothing.
    do: [A plays second on foe, settle]
    expect:
      herald: {might: 8}
      events: {unit_stunned: 0, ability_triggered: 0}
