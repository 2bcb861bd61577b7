id: hexdrinker-has-no-deflect-itself
game: riftbound
question: Do I pay Deflect to target Hexdrinker?
answer: >-
  No, whether it is loose or attached. Deflect is in its effect text, which only its wearer gets.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/8560
  authority: community
rules: {edition: "1.5", cites: [136.2.c, 809]}
board:
  A:
    hand: [Detonate as first, Detonate as second, Cleave]
    runes: [{card: fury, count: 6}]
  B:
    base:
      - Hexdrinker as loose
      - {might: 2, as: wearer}
      - {card: Hexdrinker, as: worn, attached_to: wearer}
sequence:
  - text: Detonate costs only its own 1 Power against the loose one.
    do: [A plays first on loose, resolve]
    expect:
      loose: {at: trash}
      A: {runes: 5}
  - text: Cleave has no Power cost, and pays 1 for the wearer's Deflect.
    do: [A plays Cleave on wearer, resolve]
    expect:
      A: {runes: 4}
  - text: The attached one costs nothing extra either.
    do: [A plays second on worn, resolve]
    expect:
      worn: {at: trash}
      A: {runes: 3}
