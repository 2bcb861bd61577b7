id: showdown-at-an-empty-battlefield
game: riftbound
question: I move to an empty battlefield. Can my opponent stop the conquer?
asked_as:
  - is there a showdown when I move to an open battlefield
  - can my opponent play actions when I take an empty battlefield
  - do I score immediately on moving in
  - do I get the point if my unit is killed in the showdown
  - can I gust a unit before it conquers
  - does moving to a battlefield with no enemy units start a showdown
  - can I kill or bounce a unit that moves to an open battlefield before it scores
  - can actions and reactions be played in a non combat showdown
answer: >-
  Yes. A showdown opens first, in which they can play Actions and Reactions. You conquer only if you
  still have a unit there when it closes.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/7623
  authority: community
rules: {edition: "1.5", cites: [344.2, 345, 348.2.a]}
board:
  A:
    base: [{might: 3, as: scout}]
  B:
    hand: [Void Seeker]
sequence:
  - do: A moves scout to left
    expect:
      game: {showdown: left, combat: none}
      A: {points: 0}
  - do: [A passes, B plays Void Seeker on scout, settle]
    expect:
      A: {points: 0}
      left: {controller: none}
nuances:
  - text: If both of you pass, you conquer.
    sequence:
      - do: [A moves scout to left, A passes, B passes]
        expect:
          A: {points: 1}
