id: unforgiven-cannot-flee-a-combat
game: riftbound
question: Can Yasuo's legend, Unforgiven, pull my attacker back out of a combat?
asked_as:
  - can the Yasuo legend ability be used during a showdown or on the opponent's turn
answer: No. Its ability has neither Action nor Reaction, so it cannot be used in a showdown.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/4466
  authority: community
rules: {edition: "1.5", cites: [381, 308.1.a]}
board:
  A:
    legend: Unforgiven as yasuo
    base: [{might: 5, as: raider}]
  B:
    left: [{might: 2, as: guard}]
sequence:
  - do: A moves raider to left
  - refused: A activates yasuo on raider to base
    because: timing
    do: [settle, A activates yasuo on raider to base, resolve]
    expect:
      raider: {at: base}
      A: {points: 1}
