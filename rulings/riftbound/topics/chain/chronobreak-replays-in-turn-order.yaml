id: chronobreak-replays-in-turn-order
game: riftbound
question: In what order do the units that Chronobreak banishes come back?
answer: >-
  Each owner orders their own, and the turn player's are played first. All of them enter before any
  play effect is finalized, so the last unit's play effect resolves first.
source:
  name: "Core Rules: Radiance Patch Notes"
  url: https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [303.2.a, 337.1, 337.2]}
tags: [simultaneous, play effects, order]
board:
  A:
    hand: [Chronobreak]
    base: [Lecturing Yordle as yordle, Faithful Manufactor as manufactor]
sequence:
  - choices: [A orders yordle then manufactor]
    do: [A plays Chronobreak on yordle and manufactor, resolve]
    expect:
      yordle: {at: base}
      manufactor: {at: base}
      game: {chain: [manufactor, yordle]}
nuances:
  - text: A unit that you had taken comes back for its owner, after yours if it is your turn.
    board:
      A:
        hand: [Possession, Chronobreak]
        base: [Lecturing Yordle as yordle]
      B:
        left: [Faithful Manufactor as manufactor]
    sequence:
      - do: [A plays Possession on manufactor, settle]
      - do: [A plays Chronobreak on manufactor and yordle, resolve]
        expect:
          manufactor: {controller: B}
          game: {chain: [manufactor, yordle]}
