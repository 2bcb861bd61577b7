id: accelerate-cost
game: riftbound
question: What does it cost to accelerate Legion Rearguard?
asked_as:
  - how does accelerate work
  - what colour pays for accelerate
  - can I pay accelerate later
  - do I pay one energy and recycle a rune to accelerate
  - can I accelerate with a rune of any color
answer: >-
  One more Energy and 1 Power of the unit's domain. One extra Fury rune covers both, if you exhaust
  it and then recycle it.
source:
  name: Riftbound Origins FAQ
  url: https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/
  date: 2025-10-16
  authority: official
restates: 1774a6b3cb25c809
rules: {edition: "1.4", cites: [805, 805.1.a.1, 164.2]}
tags: [Accelerate, additional cost, enter ready, domain]
board:
  A:
    runes: [calm, calm, fury]
    hand: [Legion Rearguard as rearguard]
sequence:
  - text: Three runes are exhausted for a 2-cost unit, and the Fury one is recycled.
    do: A plays rearguard with accelerate
    expect:
      rearguard: {at: base, exhausted: false}
      A: {runes: 2, ready_runes: 0}
nuances:
  - text: Power of another domain will not do.
    board:
      A:
        runes: [calm, calm, calm]
        hand: [Legion Rearguard as rearguard]
    sequence:
      - refused: A plays rearguard with accelerate
        because: cost
