id: condition-covers-the-sentence
game: riftbound
question: >-
  I use an Empowered Rogue Assassin on my opponent's turn. The unit does not move, but is it
  readied?
answer: No. "If it's your turn" opens the sentence, so it covers the readying as well as the move.
source:
  name: Riftbound Core Rules, example to rule 135.2.b.5.b
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [135.2.b.5.b]}
tags: [Akali legend, conditional clause]
board:
  turn: B
  A:
    legend: {card: Rogue Assassin, as: akali, empowered: true}
    left: [{might: 3, as: guard, exhausted: true}]
  B:
    base: [{might: 1, as: raider}]
sequence:
  - do: [B moves raider to left, B passes, A activates akali on guard with retreat, resolve]
    expect:
      guard: {at: left, exhausted: true}
nuances:
  - text: On your own turn it does both.
    board:
      A:
        legend: {card: Rogue Assassin, as: akali, empowered: true}
        base: [{might: 3, as: scout}]
    sequence:
      - do: [A moves scout to left, A activates akali on scout with retreat, resolve]
        expect:
          scout: {at: base, exhausted: false}
