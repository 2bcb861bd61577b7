id: damage-is-aimed-only-at-the-end
game: riftbound
question: Do I choose which enemy my unit attacks when I move in?
asked_as:
  - do I declare an attack target
  - when is combat damage assigned
  - can I change my target after they pump a unit
  - do units block each other one on one
  - who decides which units die in combat
  - who assigns the combat damage
answer: >-
  No. You attack the battlefield, and assign your side's total damage only after the showdown has
  closed.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/2968
  authority: community
rules: {edition: "1.5", cites: [348, 467.2.c.3, 467.2.d]}
board:
  A:
    base: [{might: 3, as: attacker}]
  B:
    hand: [Discipline]
    left: [{might: 3, as: first}, {might: 3, as: second}]
sequence:
  - do: [A moves attacker to left, A passes, B plays Discipline on first, resolve]
  - choices: [A assigns 3 to second]
    do: settle
    expect:
      second: {at: trash}
      first: {at: left}
