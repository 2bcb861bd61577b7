id: sprite-call-after-the-last-defender-dies
game: riftbound
question: >-
  My only defender is killed during the showdown. Can I still play Sprite Call's Sprite to that
  battlefield?
asked_as:
  - do I keep control of the battlefield during the showdown after my last defender is gone
  - can I flip a hidden card after my only defender is killed or bounced by a spell in combat
answer: >-
  Yes. You keep control of it until the combat is over, so the Sprite enters there and defends.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/3336
  authority: community
rules: {edition: "1.5", cites: [190.4.b, 355.2]}
tags: [common mistake]
board:
  A:
    hand: [Hextech Ray as ray]
    base: [{might: 2, as: raider}]
  B:
    hand: [Sprite Call as call]
    left: [{might: 3, as: guard}]
sequence:
  - choices: B chooses left
    do: [A moves raider to left, A plays ray on guard, resolve, B plays call, resolve]
    expect:
      Sprite: {at: left, role: defender}
  - do: settle
    expect:
      left: {controller: B}
