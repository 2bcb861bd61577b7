id: packmaster-has-you-reveal
game: riftbound
question: >-
  Drakehound Packmaster reveals my opponent's top card. Does my Void Hatchling let me look at it
  first?
answer: >-
  Yes, as we read it, and you may recycle it. The Packmaster has you do the revealing, and the
  Hatchling works on any deck that you reveal from.
source:
  name: Riftbound Core Rules, rule 412.1
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [412.1, 425.1]}
tags: [who reveals, opponent's deck]
board:
  A:
    hand: [Drakehound Packmaster as packmaster]
    base: [Void Hatchling as hatchling]
  B:
    deck: [Shipyard Skulker as skulker, Mountain Drake as drake, blank]
sequence:
  - choices: [A accepts for hatchling]
    do: [A plays packmaster, settle]
    expect:
      skulker: {from_bottom: 1}
      drake: {at: base, controller: A}
nuances:
  - text: Your opponent reveals nothing, so neither their Hatchling nor their Nocturne applies.
    board:
      A:
        hand: [Drakehound Packmaster as packmaster]
      B:
        base: [Void Hatchling]
        deck: [Nocturne Horrifying as nocturne, blank]
    sequence:
      - do: [A plays packmaster, settle]
        expect:
          nocturne: {at: base, controller: A}
  - text: Undertitan does not ask who reveals it, so its owner still adds 2 Energy.
    board:
      A:
        hand: [Drakehound Packmaster as packmaster]
      B:
        deck: [Undertitan, blank]
    sequence:
      - do: [A plays packmaster, settle]
        expect:
          B: {energy: 2}
