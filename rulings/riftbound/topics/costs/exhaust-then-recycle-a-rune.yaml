id: exhaust-then-recycle-a-rune
game: riftbound
question: Can I exhaust a rune for Energy and then recycle that same rune for Power?
asked_as:
  - can I recycle an exhausted rune
  - can one rune pay both energy and power
  - can I tap a rune and then recycle it
  - can I float energy before recycling
  - does a rune have to be ready to be recycled
  - can I float energy from a rune before I recycle it
answer: >-
  Yes. Exhausting it gives 1 Energy, which has no domain. Recycling it, ready or not, gives 1 Power
  of its domain.
source:
  name: Riftbound Origins FAQ
  url: https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/
  date: 2025-10-16
  authority: official
restates: c1834699d02aa7b1
rules: {edition: "1.4", cites: [164.2.a, 164.2.b, 163.1, 163.2, 429.1]}
tags: [runes, Energy, Power, tap, float, common mistake]
board:
  A:
    runes: [fury]
    hand: [Hextech Ray]
  B:
    left: [{might: 3, as: guard}]
sequence:
  - text: A exhausts their only rune.
    do: A activates fury for energy
    expect:
      A: {energy: 1, ready_runes: 0}
  - text: A recycles the exhausted rune.
    do: A activates fury for power
    expect:
      A: {energy: 1, power: 1, runes: 0}
  - text: Together they pay for Hextech Ray.
    do: [A plays Hextech Ray on guard, resolve]
    expect:
      guard: {at: trash}
nuances:
  - text: Both abilities are Reactions, so they work on a chain in the opponent's turn.
    board:
      A:
        hand: [Hextech Ray]
      B:
        runes: [calm]
        left: [{might: 3, as: guard}]
    sequence:
      - do:
          - A plays Hextech Ray on guard
          - A passes
          - B activates calm for energy
          - B activates calm for power
        expect:
          B: {energy: 1, power: 1}
          game: {chain: [Hextech Ray]}
