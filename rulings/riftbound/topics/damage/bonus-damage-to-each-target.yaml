id: bonus-damage-to-each-target
game: riftbound
question: I play Singularity on two units with Annie, Fiery in play. Do both take the Bonus Damage?
asked_as:
  - does bonus damage apply to every target
  - does bonus damage work on area damage
  - does bonus damage apply to every instance of damage
  - does bonus damage add to each hit of a spell
answer: Yes. The bonus applies to each target separately, so both take 7.
source:
  name: Riftbound Core Rules, example to rule 715.2
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
rules: {edition: "1.4", cites: [715.2]}
tags: [bonus damage, several targets]
board:
  A:
    hand: [Singularity]
    base: [Annie Fiery]
  B:
    base: [{might: 8, as: first}, {might: 9, as: second}]
sequence:
  - text: Singularity's 6 becomes 7 for each unit.
    do: [A plays Singularity on first and second, resolve]
    expect:
      first: {damage: 7}
      second: {damage: 7}
