id: attack-trigger-gained-too-late
game: riftbound
question: My unit is already attacking when I attach Recurve Bow to it. Does the Bow trigger?
asked_as:
  - does an attack trigger work if the equipment is attached during the combat
  - does a unit that gains when I attack or defend in the showdown trigger it
answer: No. It triggers as the unit becomes an attacker, and that moment has passed.
source: {name: RiftJudge FAQ, authority: community}
rules: {edition: "1.4", cites: [383.4.e]}
board:
  A:
    hand: [Angle Shot]
    base: [{might: 3, as: raider}, Recurve Bow as bow]
  B:
    left: [{might: 5, as: guard}]
sequence:
  - do: [A moves raider to left, A plays Angle Shot on raider and bow, resolve]
    expect:
      bow: {attached_to: raider}
      guard: {damage: 0}
      game: {chain: 0}
nuances:
  - text: Attached before the move, it does.
    sequence:
      - do: [A plays Angle Shot on raider and bow, resolve, A moves raider to left, resolve]
        expect:
          guard: {damage: 2}
