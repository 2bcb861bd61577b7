id: this-turn-ends-with-the-current-turn
game: riftbound
question: >-
  How long does "+2 Might this turn" last, if I play it in a combat or on my opponent's turn?
asked_as:
  - does a this turn bonus last after combat
  - does a pump carry into my next turn
  - does minus might go away when units heal
  - when do this turn effects end
  - does a pump last after the showdown ends
  - does a might reduction wear off after combat
answer: >-
  Until the end of the turn in which it was played, whoever's that is. It outlasts the combat and
  its healing.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/8096
  authority: community
rules: {edition: "1.5", cites: [317.2.c, 479.4]}
board:
  A:
    base: [{might: 1, as: raider}]
  B:
    hand: [Discipline]
    left: [{might: 2, as: guard}]
sequence:
  - do: [A moves raider to left, A passes, B plays Discipline on guard, settle]
    expect:
      guard: {might: 4}
  - do: A ends the turn
    expect:
      guard: {might: 2}
