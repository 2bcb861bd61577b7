id: assault-only-while-attacking
game: riftbound
question: >-
  Does Assault help my unit when it defends, or for a spell such as Challenge outside combat?
asked_as:
  - does assault work on defense
  - is assault always on
  - does assault make my unit harder to kill
  - does assault count outside combat
  - does assault raise health as well as damage
  - does assault count for a fight spell or an ability that uses might
answer: >-
  No. It is extra Might only while the unit is an attacker. Then it counts for everything, including
  how much damage the unit survives.
source:
  name: Riftbound Core Rules, rule 807.1.c
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [807, 807.1.d.1]}
board:
  A:
    hand: [Challenge]
    base: [Laurent Duelist as attacker]
  B:
    left: [Laurent Duelist as defender]
sequence:
  - do: A moves attacker to left
    expect:
      attacker: {might: 5}
      defender: {might: 3}
  - do: settle
    expect:
      attacker: {at: left, might: 3}
      defender: {at: trash}
nuances:
  - text: In your base it deals only its 3.
    sequence:
      - do: [A plays Challenge on attacker and defender, resolve]
        expect:
          attacker: {at: trash}
          defender: {at: trash}
