id: saved-unit-has-no-deathknell
game: riftbound
question: Zhonya's Hourglass saves my Honest Broker. Do I get his Deathknell as well?
asked_as:
  - does deathknell trigger if the unit is saved
  - does a saved unit count as dying
  - do death triggers happen when a death is replaced
  - does a saved unit count as having died
  - do death triggers fire when a save replaces the death
  - does it count as a kill if the unit is saved
answer: >-
  No. A death that is replaced never happened, so neither Deathknell nor anything else that watches
  for deaths has any effect.
source:
  name: Riftbound Core Rules, example to rule 370.1.a.1
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
rules: {edition: "1.4", cites: [370.1.a.1, 808.1.d.1, 369.1]}
tags: [deathknell, save, death trigger, replacement effect, common mistake]
board:
  A:
    hand: [Hextech Ray, Vengeance]
  B:
    base: [Zhonya's Hourglass, Viktor Leader]
    left: [Honest Broker as broker]
sequence:
  - text: The Broker is saved. B gets no Gold from him, and no Recruit from Viktor.
    do: [A plays Hextech Ray on broker, settle]
    expect:
      broker: {at: base}
      B: {gear: 0, units: 2}
      events: {unit_died: 0}
  - text: When he really dies, B gets both.
    do: [A plays Vengeance on broker, settle]
    expect:
      broker: {at: trash}
      events: {token_played: 2}
nuances:
  - >-
    A Deathknell is put on the chain just before its unit leaves the board, and remembers where and
    what the unit was. Each instance triggers separately.
