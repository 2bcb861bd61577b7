id: stolen-unit-returns-to-its-owner
game: riftbound
question: A unit that I have taken from my opponent is returned to a hand. Whose?
asked_as:
  - does a stolen unit go to my hand or my trash
  - can I keep an opponent's card
  - is a stolen unit friendly
  - I bounce a unit that was stolen, whose hand does it go to
answer: >-
  Its owner's. It is friendly to you while you control it, but a card never enters another player's
  hand, deck or trash.
source:
  name: Riftbound Core Rules, rule 056
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [056, 127.1, 740.1, 479.2.a]}
board:
  A:
    hand: [Possession, Retreat]
  B:
    left: [Vanguard Sergeant as sergeant]
sequence:
  - do: [A plays Possession on sergeant, resolve, A plays Retreat on sergeant, resolve]
    expect:
      A: {hand: 0}
      B: {hand: 1}
