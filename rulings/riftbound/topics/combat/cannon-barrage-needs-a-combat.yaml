id: cannon-barrage-needs-a-combat
game: riftbound
question: Does Cannon Barrage hit an enemy unit that is taking an empty battlefield?
asked_as:
  - is a unit in combat during a showdown at an empty battlefield
answer: >-
  No. That showdown is not a combat, so nobody is "in combat". You may play the spell, but it deals
  nothing.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/12017
  authority: community
rules: {edition: "1.5", cites: [740.2.c, 344.2]}
board:
  A:
    base: [{might: 2, as: raider}]
  B:
    hand: [Cannon Barrage as barrage]
    right: [{might: 1, as: guard}]
sequence:
  - do: [A moves raider to left, A passes, B plays barrage, resolve]
    expect:
      raider: {at: left, damage: 0}
nuances:
  - text: An attacker is hit.
    sequence:
      - do: [A moves raider to right, A passes, B plays barrage, resolve]
        expect:
          raider: {at: trash}
