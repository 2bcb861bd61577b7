id: magic-prevention-comes-first
game: magic
question: Can I prevent damage after the spell that deals it has resolved?
answer: No. The shield must be there before the damage, so use it in response.
source: {name: Magic Comprehensive Rules, authority: official}
rules: {edition: "2026-04-17", cites: [615.4, 615.7]}
tags: [prevention, timing]
board:
  A:
    hand: [Lightning Bolt]
  B:
    battlefield:
      - {power: 1, toughness: 1, as: healer, abilities: {pay: 0, do: {prevent: all damage, next: 1, to: you}}}
sequence:
  - text: One shield is made in response, and takes 1 of the damage.
    do: [A casts Lightning Bolt on B, A passes, B activates healer, settle]
    expect:
      B: {life: 18}
  - text: Another, made afterwards, gives nothing back.
    do: [A passes, B activates healer, settle]
    expect:
      B: {life: 18}
