id: scored-battlefield-still-has-a-showdown
game: riftbound
question: >-
  I held a battlefield this turn and then left it. Is there a showdown if I move another unit there?
asked_as:
  - does moving back to a battlefield that I already scored start a showdown
answer: >-
  Yes. You no longer control it, so the move contests it and your opponent can act. You regain
  control, but score nothing.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/10027
  authority: community
rules: {edition: "1.5", cites: [190.3.a, 344.2, 472]}
board:
  turn: B
  A:
    left: [{might: 2, as: holder}]
    base: [{might: 2, as: relief}]
sequence:
  - do: [B ends the turn, A moves holder to base, A moves relief to left]
    expect:
      game: {showdown: left}
      left: {contested: true}
  - do: settle
    expect:
      left: {controller: A}
      A: {points: 1}
