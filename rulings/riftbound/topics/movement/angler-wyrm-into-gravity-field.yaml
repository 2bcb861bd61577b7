id: angler-wyrm-into-gravity-field
game: riftbound
question: >-
  My Angler Wyrm is at the battlefield with my Gravity Field. Must my opponent pay to move the unit
  that the Wyrm calls?
answer: Yes, because they do the moving. If they cannot pay or will not, the unit stays where it is.
source:
  name: Radiance Rules FAQ and Clarifications
  url: https://playriftbound.com/en-us/news/organizedplay/radiance-rules-faq-and-clarifications
  date: 2026-10-26
  authority: official
rules: {edition: "1.5", cites: [412.1, 204.4]}
tags: [who moves, applied cost]
board:
  A:
    left: [Angler Wyrm as wyrm, Gravity Field]
  B:
    runes: []
    base: [{might: 2, as: foe}]
sequence:
  - do: [A activates wyrm, resolve]
    expect:
      foe: {at: base}
nuances:
  - text: If they pay, it comes.
    board:
      A:
        left: [Angler Wyrm as wyrm, Gravity Field]
      B:
        runes: [fury]
        base: [{might: 2, as: foe}]
    sequence:
      - do: [A activates wyrm, resolve]
        expect:
          foe: {at: left}
          B: {runes: 0}
