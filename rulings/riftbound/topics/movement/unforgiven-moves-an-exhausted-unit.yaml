id: unforgiven-moves-an-exhausted-unit
game: riftbound
question: Can Yasuo's legend, Unforgiven, send a unit that I have just played into an attack?
asked_as:
  - can a spell or ability move an exhausted unit
answer: >-
  Yes. Only a standard move needs a ready unit. It stays exhausted, and still deals its combat
  damage.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/6151
  authority: community
rules: {edition: "1.5", cites: [451, 452]}
board:
  A:
    legend: Unforgiven as yasuo
    hand: [Vanguard Sergeant as sergeant]
  B:
    left: [{might: 3, as: guard}]
sequence:
  - do: [A plays sergeant, A activates yasuo on sergeant to left, settle]
    expect:
      sergeant: {at: left, exhausted: true}
      guard: {at: trash}
