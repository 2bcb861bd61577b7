id: cleave-stays-when-the-defenders-flee
game: riftbound
question: The only defender is Flashed away. Does my attacker keep the Assault from Cleave?
asked_as:
  - do I lose assault when the defender leaves the combat
  - is my unit still an attacker after all defenders are removed
answer: Yes. It is still a combat, and your unit is an attacker until that ends.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/faq#5eb331ec9879239c
  authority: community
rules: {edition: "1.5", cites: [807.1.d.1, 468.7]}
board:
  A:
    hand: [Cleave]
    base: [{might: 2, as: raider}]
  B:
    hand: [Flash]
    left: [{might: 4, as: guard}]
sequence:
  - do: [A moves raider to left, A plays Cleave on raider, resolve, B plays Flash on guard, resolve]
    expect:
      guard: {at: base}
      raider: {role: attacker, might: 5}
  - do: settle
    expect:
      raider: {might: 2}
      A: {points: 1}
nuances:
  - text: >-
      Immortal Phoenix likewise stays out of reach of Gust when the defender leaves by Reaver's Row.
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
