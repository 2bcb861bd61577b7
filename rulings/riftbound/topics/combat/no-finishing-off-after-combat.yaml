id: no-finishing-off-after-combat
game: riftbound
question: >-
  My attacker leaves the defender 1 damage short of dying. Can I finish it with a spell straight
  after combat damage?
asked_as:
  - can I play a spell after combat damage before units heal
  - is there a window after combat damage is dealt
answer: >-
  No. Every unit heals before anybody can act. Play the spell in the showdown, and its damage adds
  to the combat's.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/12088
  authority: community
rules: {edition: "1.5", cites: [467.2.d, 467.3, 468.1]}
tags: [common mistake]
board:
  A:
    hand: [Incinerate]
    base: [{might: 8, as: raider}]
  B:
    left: [{might: 9, as: guard}]
sequence:
  - do: [A moves raider to left, settle, A plays Incinerate on guard, resolve]
    expect:
      guard: {at: left, damage: 2}
nuances:
  - text: Before the damage, it works.
    sequence:
      - do: [A moves raider to left, A plays Incinerate on guard, settle]
        expect:
          guard: {at: trash}
