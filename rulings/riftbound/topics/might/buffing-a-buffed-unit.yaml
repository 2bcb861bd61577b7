id: buffing-a-buffed-unit
game: riftbound
question: I buff a unit that already has a buff. Does Mistfall trigger?
asked_as:
  - can a unit have two buffs
  - can I buff a unit that is already buffed
  - do buff triggers happen if the unit has a buff already
  - do buffs stack
  - can I choose a buffed unit for a buff
answer: No. The unit is a legal choice, but it gets no second buff, so it has not been buffed.
source:
  name: Riftbound Core Rules, example to rule 426.1.c
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
rules: {edition: "1.4", cites: [426.1.c]}
tags: [buff, already buffed, when you buff]
board:
  A:
    hand: [Stand United]
    base:
      - Mistfall
      - {might: 3, as: veteran, buffs: 1, exhausted: true}
      - {might: 3, as: novice, exhausted: true}
sequence:
  - text: The spell resolves on the buffed unit, and nothing triggers.
    do: [A plays Stand United on veteran, settle]
    expect:
      veteran: {buffs: 1, exhausted: true}
      events: {unit_buffed: 0, ability_triggered: 0}
nuances:
  - text: On a unit without a buff, it does trigger.
    sequence:
      - choices: [A accepts for Mistfall]
        do: [A plays Stand United on novice, settle]
        expect:
          novice: {buffs: 1, exhausted: false}
