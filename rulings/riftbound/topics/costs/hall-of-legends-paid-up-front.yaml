id: hall-of-legends-paid-up-front
game: riftbound
question: Can I wait for my other conquer triggers to resolve before I pay for Hall of Legends?
asked_as:
  - when do I pay the cost of a battlefield trigger
answer: No. You decide and pay as its trigger goes on the chain, before any of them resolves.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/11075
  authority: community
rules: {edition: "1.5", cites: [383.3.a, 383.3.b]}
tags: [changed]
board:
  battlefields: {left: Hall of Legends as hall}
  A:
    legend: {card: Blind Monk, as: monk, exhausted: true}
    runes: [body]
    base: [Kaisa Survivor as kaisa]
sequence:
  - choices: [A orders kaisa then hall, A accepts for hall]
    do: [A moves kaisa to left, A passes, B passes]
    expect:
      A: {ready_runes: 0, hand: 0}
      game: {chain: 2}
  - do: settle
    expect:
      monk: {exhausted: false}
