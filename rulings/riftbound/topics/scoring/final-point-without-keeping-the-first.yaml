id: final-point-without-keeping-the-first
game: riftbound
question: >-
  From 6 points, one unit conquers a battlefield and then goes on to conquer the other with Ride the
  Wind. Do I win, though I left the first?
asked_as:
  - can one unit conquer both battlefields in the same turn and score both
answer: Yes. You must have scored every battlefield this turn. You need not still control them.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/1793
  authority: community
rules: {edition: "1.5", cites: [473.1.b, 190.4.c]}
board:
  A:
    points: 6
    hand: [Ride the Wind as wind]
    base: [{might: 2, as: runner}]
sequence:
  - do: [A moves runner to left, settle]
    expect:
      A: {points: 7}
  - do: [A plays wind on runner to right, settle]
    expect:
      left: {controller: none}
      game: {winner: A}
