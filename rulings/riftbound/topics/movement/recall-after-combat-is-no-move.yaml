id: recall-after-combat-is-no-move
game: riftbound
question: >-
  My Stellacorn Herder attacks and is sent home because a defender survived. Do I draw for a second
  move?
asked_as:
  - is a recall considered a move
  - does being recalled by a save trigger when I move
answer: No. That is a recall, and move triggers ignore it.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/338
  authority: community
rules: {edition: "1.5", cites: [458.1, 468.1.a.2]}
board:
  A:
    base: [Stellacorn Herder as herder]
  B:
    left: [{might: 5, as: guard, stunned: true}]
sequence:
  - do: [A moves herder to left, settle]
    expect:
      herder: {at: base}
      A: {hand: 1}
      events: {unit_recalled: 1}
