id: attacker-keeps-assault-with-no-defender
game: riftbound
question: The only defender leaves by Reaver's Row. Does my Immortal Phoenix lose its Assault?
asked_as:
  - do I lose assault when the defender leaves the combat
  - is my unit still an attacker after all defenders are removed
answer: No. It is an attacker until the combat ends, and so stays out of reach of Gust.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/3744
  authority: community
rules: {edition: "1.5", cites: [807.1.d.1, 468.7]}
board:
  battlefields: {left: Reavers Row}
  A:
    base: [Immortal Phoenix as phoenix]
  B:
    hand: [Gust]
    left: [{might: 2, as: guard}]
sequence:
  - choices: [B accepts for left]
    do: [A moves phoenix to left, resolve, A passes]
    expect:
      guard: {at: base}
      phoenix: {might: 5}
  - refused: B plays Gust on phoenix
    because: target
    do: [settle, A ends the turn, B plays Gust on phoenix, resolve]
    expect:
      phoenix: {at: hand}
