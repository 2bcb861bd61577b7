id: lethal-damage-does-not-wait
game: riftbound
question: >-
  My damaged unit is shrunk by Siphon Power in a showdown, until its Might equals its damage. When
  does it die?
asked_as:
  - when does a unit with lethal damage die
  - does a unit die before the rest of the chain resolves
  - can I pump a unit after it has taken lethal damage
  - when is lethal damage checked
answer: It dies, but only at the end of the showdown, which is when damage is compared with Might.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/faq#4275efc9d9301ea2
  authority: community
restates: 7d7940ca90abb956
rules: {edition: "1.4", cites: [323.5, 142.4.b, 319.5]}
tags: [current Might, end of showdown, shrink, common mistake]
board:
  A:
    hand: [Siphon Power]
    base: [{might: 2, as: attacker}]
  B:
    left: [{might: 3, as: guard, buffs: 1, damage: 3}]
sequence:
  - do: [A moves attacker to left, A plays Siphon Power on left, resolve]
    expect:
      guard: {at: left}
correction:
  answer: >-
    Straight away, in the cleanup after Siphon Power resolves. It is true that damage stays marked
    while Might changes, but the two are compared in every cleanup.
  sequence:
    - do: [A moves attacker to left, A plays Siphon Power on left, resolve]
      expect:
        guard: {at: trash}
        game: {showdown: left}
