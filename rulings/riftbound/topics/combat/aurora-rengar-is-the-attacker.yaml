id: aurora-rengar-is-the-attacker
game: riftbound
question: >-
  Dazzling Aurora finds Rengar, Trophy Hunter. Can I put him on an enemy battlefield, and who
  attacks?
answer: >-
  You can, by his own text. He contests it, so he is the attacker, and the combat is fought before
  the turn ends.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/11535
  authority: community
rules: {edition: "1.5", cites: [466.2.c.1, 420.3.b]}
board:
  A:
    base: [Dazzling Aurora]
    deck: [Rengar Trophy Hunter as rengar, {card: blank, count: 3}]
  B:
    left: [{might: 3, as: guard}]
sequence:
  - choices: A chooses left
    do: [A ends the turn, resolve]
    expect:
      rengar: {role: attacker}
      game: {turn: A, combat: left}
  - do: settle
    expect:
      guard: {at: trash}
      A: {points: 1}
