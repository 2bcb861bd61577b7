id: pixie-counts-granted-temporary
game: riftbound
question: Does Petal Pixie count a unit that has Temporary only because an effect gave it?
asked_as:
  - how do layers work when one unit depends on another
answer: >-
  Yes. When one object's effect depends on another object, everything that applies to that other one
  is worked out first.
source:
  name: "Core Rules: Radiance Patch Notes"
  url: https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [478.1.a, 479.3]}
tags: [layers, object dependency]
board:
  A:
    hand: [Fading Memories as memories]
    left: [Petal Pixie as pixie, {might: 3, as: ally}]
sequence:
  - expect:
      pixie: {might: 2}
  - do: [A plays memories on ally, resolve]
    expect:
      pixie: {might: 3}
