id: warwick-killed-before-his-trigger
game: riftbound
question: >-
  Warwick, Hunter attacks, and I kill him in response. Does his trigger still kill my damaged unit?
asked_as:
  - does riftbound have last known information
  - does an attack or defend trigger still resolve if the unit is killed or bounced in response
  - how much damage does the trigger deal if its unit dies first
answer: No. It kills units where he is, and he is no longer anywhere.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/5440
  authority: community
rules: {edition: "1.5", cites: [359.3.f.2, 383.3]}
board:
  A:
    base: [Warwick Hunter as warwick]
  B:
    left: [{might: 6, as: guard, damage: 1}, {card: Hidden Blade, as: blade, facedown: true}]
sequence:
  - do: [A moves warwick to left, A passes, B plays blade on warwick, settle]
    expect:
      warwick: {at: trash}
      guard: {at: left}
nuances:
  - text: Left alone, it does.
    sequence:
      - do: [A moves warwick to left, resolve]
        expect:
          guard: {at: trash}
