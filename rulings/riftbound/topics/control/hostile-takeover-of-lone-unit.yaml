id: hostile-takeover-of-lone-unit
game: riftbound
question: >-
  Hostile Takeover takes my opponent's only unit at a battlefield. Do I conquer at once, or is there
  a combat?
asked_as:
  - does stealing the only enemy unit at a battlefield start a showdown and score
answer: >-
  Neither. Your opponent loses control and a non-combat showdown opens. You conquer if the unit is
  still there when it ends.
source:
  name: Riftbound Spiritforged FAQ
  url: https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/
  date: 2026-01-14
  authority: official
restates: b046950af711b668
rules: {edition: "1.4", cites: [190.3.a, 323.6, 323.8, 344.2, 348.2.a]}
tags: [non-combat showdown, steal, conquer, contested]
board:
  A:
    hand: [Hostile Takeover]
  B:
    left: [{might: 4, as: guard}]
sequence:
  - do: [A plays Hostile Takeover on guard, resolve]
    expect:
      guard: {controller: A}
      game: {showdown: left, combat: none}
      left: {controller: none}
      A: {points: 0}
  - text: Both players pass, and A conquers.
    do: [A passes, B passes]
    expect:
      left: {controller: A}
      A: {points: 1}
nuances:
  - text: The same happens when Stormbringer kills every defender and moves your unit in.
    board:
      A:
        hand: [Stormbringer]
        base: [{might: 5, as: bear}]
      B:
        left: [{might: 4}]
    sequence:
      - do: [A plays Stormbringer on bear to left, resolve]
        expect:
          game: {showdown: left, combat: none}
          A: {points: 0}
