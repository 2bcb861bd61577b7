id: surprise-defender-cannot-play-units-there
game: riftbound
question: >-
  I Ride the Wind into the empty battlefield that my opponent is taking. Can I then play Shen,
  Kinkou there?
asked_as:
  - can I play a reaction unit to a contested battlefield that nobody controls
answer: No. You are defending, but nobody controls that battlefield yet.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/4695
  authority: community
rules: {edition: "1.5", cites: [355.2, 466.2.c.2, 190.4.b]}
board:
  A:
    base: [{might: 3, as: scout}]
  B:
    hand: [Ride the Wind as ride, Shen Kinkou as shen]
    base: [{might: 2, as: guard}]
sequence:
  - do: [A moves scout to left, A passes, B plays ride on guard to left, resolve, A passes]
    expect:
      guard: {at: left}
  - refused: B plays shen to left
    because: place
nuances:
  - text: At a battlefield of your own, he can join the defense.
    board:
      A:
        base: [{might: 3, as: scout}]
      B:
        hand: [Shen Kinkou as shen]
        left: [{might: 2}]
    sequence:
      - do: [A moves scout to left, A passes, B plays shen to left]
        expect:
          shen: {might: 5}
