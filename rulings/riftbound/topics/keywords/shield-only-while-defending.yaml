id: shield-only-while-defending
game: riftbound
question: Does Shield work when my unit attacks, or against a spell outside combat?
asked_as:
  - does shield work when attacking
  - does shield block spell damage
  - is shield always on
  - does shield prevent damage
  - does shield count against spells during combat
  - does shield add to the damage a defender deals
answer: >-
  No. Shield is extra Might only while the unit is a defender. Then it counts against spells too,
  and adds to the damage that the unit deals.
source:
  name: Riftbound Core Rules, rule 814.1.c
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [814, 466.2.c.3]}
board:
  A:
    base: [Stalwart Poro as attacker]
    hand: [Incinerate]
  B:
    left: [Stalwart Poro as defender]
sequence:
  - do: A moves attacker to left
    expect:
      attacker: {might: 2}
      defender: {might: 3}
  - do: [A plays Incinerate on defender, resolve]
    expect:
      defender: {at: left, damage: 2}
nuances:
  - text: Outside combat the same spell kills it.
    sequence:
      - do: [A plays Incinerate on defender, resolve]
        expect:
          defender: {at: trash}
