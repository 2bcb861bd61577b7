id: hidden-card-free-from-next-turn
game: riftbound
question: I have just hidden a card. When can I play it, and what does it cost?
asked_as:
  - do I pay the cost of a hidden card when I flip it
  - can I flip a hidden card on my opponent's turn
  - how long until a hidden card can be used
  - is a hidden card reaction speed
  - do I pay the cost when I reveal a hidden card
answer: From the next turn on, even your opponent's, and its base cost is then ignored.
source:
  name: Riftbound Core Rules, example to rule 421.3
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
rules: {edition: "1.4", cites: [421.3, 811.1.b]}
tags: [hide, facedown, timing, free]
board:
  A:
    runes: [fury]
    hand: [Block]
    left: [{might: 3, as: guard}]
  B:
    base: [{might: 2, as: raider}]
sequence:
  - text: A spends the only rune to hide Block, and cannot play it this turn.
    do: A hides Block at left
    expect:
      A: {runes: 0}
  - refused: A plays Block on guard
    because: timing
  - text: On B's turn, A plays it with no runes at all.
    do: [A ends the turn, B moves raider to left, B passes, A plays Block on guard, resolve]
    expect:
      guard: {might: 6}
