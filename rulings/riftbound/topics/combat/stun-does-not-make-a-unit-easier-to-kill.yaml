id: stun-does-not-make-a-unit-easier-to-kill
game: riftbound
question: I attack a stunned defender that has more Might than my unit. Do I win?
asked_as:
  - does a stunned unit have 0 might
  - how much damage kills a stunned unit
  - does a stunned defender still hold the battlefield
  - can I ignore a stunned unit when assigning damage
  - does stun lower might
  - does a stunned unit keep its might as health
answer: >-
  No. It deals no damage, but still takes its full Might to kill. Both survive, and your attacker is
  recalled.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/247
  authority: community
rules: {edition: "1.5", cites: [424.1.b, 424.1.c, 468.1.a.2]}
tags: [common mistake]
board:
  A:
    base: [{might: 2, as: attacker}]
  B:
    left: [{might: 5, as: guard, stunned: true}]
sequence:
  - do: [A moves attacker to left, settle]
    expect:
      attacker: {at: base}
      guard: {at: left, might: 5}
      left: {controller: B}
nuances:
  - text: With 7 damage against a stunned 5 and a 3, you can kill only one of them.
    board:
      A:
        base: [{might: 7, as: attacker}]
      B:
        left: [{might: 5, as: guard, stunned: true}, {might: 3, as: other}]
    sequence:
      - do: [A moves attacker to left, settle]
        expect:
          B: {units: 1}
          attacker: {at: base}
