id: falling-star-targets-up-front
game: riftbound
question: When do I pick the targets for Falling Star or Icathian Rain?
asked_as:
  - can I put more damage on one unit than it needs to die
answer: >-
  All of them as you play it, and the same unit may be picked more than once. Your opponent can then
  react, and the damage all comes as the spell resolves.
source:
  name: Riftbound Spiritforged FAQ
  url: https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/
  date: 2026-01-14
  authority: official
restates: [43198924c7e5be99, 27166e6e1ea7913a]
rules: {edition: "1.4", cites: [355.5, 355.8, 321]}
tags: [errata, same unit twice, reflexive trigger, target, respond]
board:
  A:
    hand: [Falling Star as star, Icathian Rain as rain]
  B:
    left: [{might: 7, as: giant}, {might: 4, as: guard}]
sequence:
  - text: A names both targets, and nothing has been dealt when B gets priority.
    do: [A plays star on giant and guard, A passes]
    expect:
      giant: {damage: 0}
      game: {priority: B}
      events: {target_chosen: 2}
  - text: The spell deals both hits, and leaves nothing on the chain.
    do: B passes
    expect:
      giant: {damage: 3}
      guard: {damage: 3}
      game: {chain: 0}
nuances:
  - text: Icathian Rain can divide its six hits in any way.
    sequence:
      - do: [A plays rain on giant and giant and giant and giant and guard and guard, resolve]
        expect:
          B: {units: 0}
          game: {chain: 0}
  - text: >-
      Deaths are checked once, after the spell, so one Zhonya's Hourglass saves a unit from both
      hits.
    board:
      A:
        hand: [Falling Star as star]
      B:
        base: [Zhonya's Hourglass]
        left: [{might: 3, as: guard}]
    sequence:
      - do: [A plays star on guard and guard, settle]
        expect:
          guard: {at: base, damage: 0}
