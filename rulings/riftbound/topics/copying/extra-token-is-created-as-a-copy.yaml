id: extra-token-is-created-as-a-copy
game: riftbound
question: Is the token that Zilean, Time Mage adds a blank token under a copy effect?
answer: >-
  No. It is created with the first token's traits as its own printed ones, and no copy effect is
  involved. So it has them from the moment that it is played.
source:
  name: "Core Rules: Radiance Patch Notes"
  url: https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [446, 479.1.b.1]}
tags: [copy action, extra token]
board:
  A:
    hand: [Sprite Call]
    left: [Zilean Time Mage as zilean]
sequence:
  - choices: [A accepts for zilean]
    do: [A plays Sprite Call, settle]
    expect:
      new Sprite 2: {might: 3, temporary: true}
      events: {copy_made: 0}
