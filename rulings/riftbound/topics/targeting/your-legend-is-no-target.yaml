id: your-legend-is-no-target
game: riftbound
question: I have a second legend from Neeko. Which one does Hall of Legends ready?
asked_as:
  - what does your legend mean when I have two legends
  - does ready your legend target
answer: >-
  Whichever you like. "Your legend" is any that you control. It is not a target, so you say which as
  the ability resolves.
source:
  name: "Core Rules: Radiance Patch Notes"
  url: https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [355.10.g, 440.3]}
tags: [extra legend]
board:
  battlefields: {left: Hall of Legends}
  A:
    legend: {card: Blind Monk, as: monk, exhausted: true}
    base: [Neeko Blending In as neeko]
    spare_legends: [{card: Bounty Hunter, as: hunter, added_by: neeko, exhausted: true}]
sequence:
  - choices: [A accepts for left]
    do: [A moves neeko to left, A passes, B passes]
    expect:
      game: {chain: 1}
      events: {target_chosen: 0}
  - choices: [A chooses hunter]
    do: resolve
    expect:
      hunter: {exhausted: false}
      monk: {exhausted: true}
nuances:
  - text: '"A friendly legend", as on Heartening Soul, is a target, and can be the added one.'
    board:
      A:
        legend: Blind Monk
        hand: [Heartening Soul as soul]
        base: [Neeko Blending In as neeko]
        spare_legends: [{card: Bounty Hunter, as: hunter, added_by: neeko, exhausted: true}]
    sequence:
      - do: A plays soul on hunter
        expect:
          events: {target_chosen: 1}
      - do: resolve
        expect:
          hunter: {exhausted: false}
