id: aura-counts-though-its-source-dies
game: riftbound
question: >-
  Lee Sin, Centered is assigned lethal combat damage. Do my buffed units still deal damage with his
  +2?
asked_as:
  - does the passive might bonus count for combat damage if its source dies in that combat
answer: Yes. Both sides add up their Might before any damage is dealt, and he dies only afterwards.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/3898
  authority: community
rules: {edition: "1.5", cites: [467.2.c, 467.2.d]}
board:
  A:
    base: [Lee Sin Centered as lee, {might: 1, as: pupil, buffs: 1}]
  B:
    left: [{might: 10, as: guard}]
sequence:
  - choices: B assigns 6 to lee and 4 to pupil
    do: [A moves lee and pupil to left, settle]
    expect:
      guard: {at: trash}
      lee: {at: trash}
