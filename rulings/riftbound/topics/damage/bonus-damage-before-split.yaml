id: bonus-damage-before-split
game: riftbound
question: >-
  With Annie, Fiery in play, does each unit that Volibear, Furious splits his damage among take 1
  more?
answer: >-
  No. The bonus is added once, to the total. He splits 6 instead of 5, and so can choose up to six
  units.
source:
  name: Riftbound Core Rules, example to rule 715.3
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
rules: {edition: "1.4", cites: [715.3]}
tags: [bonus damage, split damage, number of targets]
board:
  A:
    base: [Volibear Furious as volibear, Annie Fiery]
  B:
    left:
      - {might: 2, as: one}
      - {might: 2, as: two}
      - {might: 2, as: three}
      - {might: 2, as: four}
      - {might: 2, as: five}
      - {might: 2, as: six}
sequence:
  - text: Volibear chooses six 2-Might units. Each takes exactly 1, and none dies.
    choices: [A chooses one and two and three and four and five and six]
    do: [A moves volibear to left, resolve]
    expect:
      one: {damage: 1}
      six: {damage: 1}
      events: {damage_dealt: 6, unit_died: 0}
nuances:
  - text: The bonus from Void Gate is likewise added once, to the total.
    board:
      battlefields: {left: Void Gate}
      A:
        base: [Volibear Furious as volibear]
      B:
        left: [{might: 8, as: one}, {might: 9, as: two}]
    sequence:
      - choices: [A chooses one and two, A assigns 2 to one and 4 to two]
        do: [A moves volibear to left, resolve]
        expect:
          one: {damage: 2}
          two: {damage: 4}
