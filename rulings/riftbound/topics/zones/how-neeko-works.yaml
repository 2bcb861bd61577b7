id: how-neeko-works
game: riftbound
question: How does Neeko, Blending In work?
answer: >-
  You choose up to three different extra legends with your deck, however many Neekos it has. Each
  Neeko that you play adds one of them, ready, for as long as she stays on the board.
source:
  name: "Core Rules: Radiance Patch Notes"
  url: https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [103, 440.3]}
tags: [deckbuilding, extra legend]
board:
  A:
    hand: [Neeko Blending In as neeko, Retreat]
    spare_legends: [Blind Monk as monk, Bounty Hunter as hunter, Unforgiven]
sequence:
  - choices: [A chooses monk]
    do: [A plays neeko, settle]
    expect:
      monk: {at: legend, exhausted: false}
      hunter: {at: gone}
  - do: [A plays Retreat on neeko, settle]
    expect:
      monk: {at: gone}
nuances:
  - text: A second Neeko must add a different one.
    board:
      A:
        hand: [Neeko Blending In as second]
        base: [Neeko Blending In as first]
        spare_legends: [{card: Blind Monk, as: monk, added_by: first}, Bounty Hunter as hunter]
    sequence:
      - do: [A plays second, settle]
        expect:
          monk: {at: legend}
          hunter: {at: legend}
  - text: Since her erratum you may bring fewer than three. With only one, a second Neeko adds none.
    board:
      A:
        hand: [Neeko Blending In as second]
        base: [Neeko Blending In as first]
        spare_legends: [{card: Blind Monk, as: monk, added_by: first, exhausted: true}]
    sequence:
      - do: [A plays second, settle]
        expect:
          second: {at: base}
          monk: {at: legend, exhausted: true}
  - >-
    Your opponent need not see them until they are added, but at Competitive OPL they go on your
    decklist.
