id: damage-adds-up-over-a-turn
game: riftbound
question: >-
  I hit a unit with one spell, let it resolve, and then play another. Does it heal in between?
asked_as:
  - does damage from two spells add up
  - do units heal after each chain
  - can I kill a big unit with two small damage spells
  - does spell damage stay for the combat afterwards
  - can I damage a unit and then attack it
  - can I combine two damage spells to kill a unit
  - does spell damage stay on a unit when I attack it afterwards
  - does damage heal when the chain ends
answer: >-
  No. Damage stays until a combat's damage step is over or the turn ends, so separate hits add up.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/4321
  authority: community
rules: {edition: "1.5", cites: [143.3.b, 418.1.b, 323.4]}
board:
  A:
    hand: [Incinerate as first, Incinerate as second]
    base: [{might: 2, as: attacker}]
  B:
    left: [{might: 4, as: guard}]
sequence:
  - do: [A plays first on guard, resolve]
    expect:
      guard: {damage: 2}
  - do: [A plays second on guard, resolve]
    expect:
      guard: {at: trash}
nuances:
  - text: Damage dealt before a combat still counts in it.
    sequence:
      - do: [A plays first on guard, resolve, A moves attacker to left, settle]
        expect:
          guard: {at: trash}
