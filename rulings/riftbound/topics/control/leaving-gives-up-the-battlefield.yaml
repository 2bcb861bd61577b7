id: leaving-gives-up-the-battlefield
game: riftbound
question: Do I keep a battlefield after my last unit leaves it?
asked_as:
  - do I need a unit to hold a battlefield
  - do I lose my point when I leave
  - does my opponent score when I lose control
  - does going back start a new showdown
  - do I still control a battlefield with no units on it
answer: >-
  No. It becomes uncontrolled, and nobody scores for that. You keep your points, and going back
  opens a new showdown.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/11282
  authority: community
rules: {edition: "1.5", cites: [323.5, 190.4.c, 344.2]}
board:
  A:
    points: 3
    left: [{might: 2, as: holder}]
    base: [{might: 2, as: scout}]
sequence:
  - do: A moves holder to base
    expect:
      left: {controller: none}
      A: {points: 3}
      B: {points: 0}
  - do: A moves scout to left
    expect:
      game: {showdown: left}
