id: ezreal-discounts-repeat
game: riftbound
question: With Ezreal, Prodigy in play, what does Frigid Touch cost with Repeat?
answer: >-
  3 Energy. His discount comes off the Repeat cost as it is added, which leaves 2 for the spell and
  1 for Repeat.
source:
  name: Riftbound Core Rules, example to rule 356.4.c
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
rules: {edition: "1.4", cites: [356.4.c]}
tags: [optional additional cost, discount, repeat]
board:
  A:
    runes: [mind, mind, mind]
    hand: [Frigid Touch]
    base: [Ezreal Prodigy]
  B:
    base: [{might: 6, as: giant}]
sequence:
  - text: Three runes pay for both executions.
    do: [A plays Frigid Touch on giant then giant with repeat, resolve]
    expect:
      A: {ready_runes: 0}
      giant: {might: 2}
nuances:
  - text: Without Repeat there is no optional cost to reduce, and the spell costs its full 2.
    sequence:
      - do: A plays Frigid Touch on giant
        expect:
          A: {ready_runes: 1}
