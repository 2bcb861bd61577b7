id: gravity-field-taxes-whoever-moves
game: riftbound
question: >-
  I Charm an enemy unit to the battlefield with my Gravity Field. Does its controller have to pay?
answer: No. Charm has you do the moving, and the Field taxes only your opponent's moves.
source:
  name: Radiance Rules FAQ and Clarifications
  url: https://playriftbound.com/en-us/news/organizedplay/radiance-rules-faq-and-clarifications
  date: 2026-10-26
  authority: official
rules: {edition: "1.5", cites: [412.1, 204.4]}
tags: [who moves, applied cost]
board:
  A:
    hand: [Charm]
    left: [{might: 5}, Gravity Field]
  B:
    runes: [fury]
    base: [{might: 2, as: foe}]
sequence:
  - do: [A plays Charm on foe to left, resolve]
    expect:
      foe: {at: left}
      B: {runes: 1}
nuances:
  - text: If the Field is theirs, you pay as Charm resolves, though the unit is theirs too.
    board:
      A:
        runes: [{card: calm, count: 3}]
        hand: [Charm]
      B:
        left: [{might: 5}, Gravity Field]
        base: [{might: 2, as: foe}]
    sequence:
      - do: A plays Charm on foe to left
        expect:
          A: {runes: 2}
      - do: resolve
        expect:
          foe: {at: left}
          A: {runes: 1}
