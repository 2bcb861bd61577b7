id: hidden-targets-stay-local
game: riftbound
question: Can a card that I play from facedown target something away from its battlefield?
asked_as:
  - can a hidden spell target a unit at the other battlefield
  - can a flipped card target a unit in base
  - does a hidden card have to target here
  - can I use my facedown spell on another battlefield
  - can a spell hidden at one battlefield kill or move a unit at a different battlefield
  - can a card played from hidden target any unit or only units where it was hidden
answer: >-
  No, unless its own text rules out every target there. Tideturner is such a card, since it needs a
  unit of yours at another location.
source:
  name: Riftbound Origins FAQ
  url: https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/
  date: 2025-10-16
  authority: official
restates: [cef6475bb2298e35, ecbf4c10adeecc01, 6baf6e750fb885c2]
rules: {edition: "1.4", cites: [811.1.d.1, 811.1.d.2, 811.1.d.3]}
tags: [facedown, target, here, restriction, swap, common mistake]
board:
  A:
    left: [{might: 3, as: near}, {card: Block, facedown: true}]
    right: [{might: 2, as: far}, {card: Tideturner, facedown: true}]
sequence:
  - text: Block can reach only a unit beside it.
    refused: A plays Block on far
    because: target
    do: [A plays Block on near, resolve]
  - text: Tideturner is the reverse, and cannot pick the unit beside it.
    refused: A plays Tideturner on far
    because: target
  - text: It enters where it was hidden, and then swaps with a unit elsewhere.
    do: A plays Tideturner on near
    expect:
      Tideturner: {at: right}
  - do: settle
    expect:
      Tideturner: {at: left}
      near: {at: right}
nuances:
  - text: Any unit that the facedown card puts into play is tied to that battlefield as well.
    board:
      A:
        left: [{might: 3}, {card: Sprite Call, facedown: true}]
    sequence:
      - do: [A plays Sprite Call, settle]
        expect:
          Sprite: {at: left}
