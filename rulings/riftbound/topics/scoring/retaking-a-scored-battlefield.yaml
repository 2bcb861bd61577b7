id: retaking-a-scored-battlefield
game: riftbound
question: I held a battlefield this turn, lost it and took it again. Is that a conquer?
asked_as:
  - can I score the same battlefield twice in a turn
  - do conquer effects trigger if I already scored there
  - can I leave a battlefield and retake it for another point
  - can I hold and conquer the same battlefield
  - can I conquer the same battlefield multiple times in a turn for its conquer trigger
  - I held, moved away and moved back, does when I conquer trigger
answer: >-
  No. You get control, but a battlefield is scored only once a turn, so there is no point and no
  conquer effect.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/2373
  authority: community
rules: {edition: "1.5", cites: [472, 471.1, 473.2]}
tags: [common mistake]
board:
  turn: B
  A:
    left: [{might: 2, as: holder}]
    base: [Kaisa Survivor as kaisa]
sequence:
  - do: [B ends the turn, A moves holder to base]
    expect:
      A: {points: 1, hand: 1}
      left: {controller: none}
  - do: [A moves kaisa to left, settle]
    expect:
      left: {controller: A}
      A: {points: 1, hand: 1}
