id: second-to-arrive-defends
game: riftbound
question: >-
  An enemy moves to an open battlefield, and I bring a unit there during the showdown. Which of us
  is attacking?
asked_as:
  - who is the defender at an uncontrolled battlefield
  - is my ambush unit an attacker or a defender
  - what is a surprise defense
  - do I conquer if I defend an open battlefield and win
  - my opponent moves to an open battlefield and I move a unit there with a spell, who is the attacker
  - can the defending player conquer and score on the attacker's turn
  - who attacks when both players arrive at an empty battlefield
answer: >-
  They are, because they contested it first. Your unit defends, whether it was moved there or
  played, as Rengar, Trophy Hunter can be. If you win you conquer it, even on their turn.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/10459
  authority: community
rules: {edition: "1.5", cites: [466.2.c.1, 466.2.c.2, 468.5.e]}
board:
  A:
    base: [{might: 3, as: scout}]
  B:
    hand: [Rengar Trophy Hunter as rengar]
sequence:
  - do: [A moves scout to left, A passes, B plays rengar to left]
    expect:
      scout: {role: attacker}
      rengar: {role: defender}
  - do: settle
    expect:
      left: {controller: B}
      B: {points: 1}
