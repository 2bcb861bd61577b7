id: damage-does-not-lower-might
game: riftbound
question: My unit has taken damage. Does it deal less in combat?
asked_as:
  - does damage reduce might
  - does a damaged unit hit for less
  - is might the same as health
  - does spell damage lower a unit's might
  - can I target a damaged unit with a might or less spell
  - does dealing damage reduce a unit's might
  - does a damaged unit count as smaller for a might limit
answer: >-
  No. Damage is marked on a unit and leaves its Might alone. It only brings the unit closer to
  dying.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/6491
  authority: community
rules: {edition: "1.5", cites: [418.1.b, 142.4.b, 467.2.d]}
tags: [common mistake]
board:
  A:
    hand: [Hextech Ray, Gust]
    base: [{might: 4, as: attacker}]
  B:
    left: [{might: 5, as: guard}]
sequence:
  - do: [A plays Hextech Ray on guard, resolve]
    expect:
      guard: {might: 5, damage: 3}
  - do: [A moves attacker to left, settle]
    expect:
      attacker: {at: trash}
      guard: {at: trash}
nuances:
  - text: It does not bring the unit under a limit such as "3 Might or less" either.
    sequence:
      - do: [A plays Hextech Ray on guard, resolve]
      - refused: A plays Gust on guard
        because: target
