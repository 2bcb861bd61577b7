id: playable-with-nothing-to-react-to
game: riftbound
question: Must I wait for something to react to before I play a card that I hid last turn?
asked_as:
  - can I flip a hidden card on my own turn
  - can I play a hidden card outside a showdown
  - can a reaction be played without anything to respond to
  - can I flip a hidden card during a showdown at the other battlefield
  - can I flip a hidden card during a showdown elsewhere
  - can I flip a hidden card whenever I want
  - can I play a hidden card when the showdown is at another battlefield
answer: >-
  No. It can be played whenever a Reaction could, and that includes your own Main Phase with nothing
  happening.
source:
  name: Riftbound Origins FAQ
  url: https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/
  date: 2025-10-16
  authority: official
restates: 442035161ae7d6a8
rules: {edition: "1.4", cites: [811.6, 811.1.b, 354]}
tags: [facedown, Reaction, timing, flip, Main Phase]
board:
  A:
    left: [{might: 3}, {card: Consult the Past, as: consult, facedown: true}]
    base: [{might: 2, as: scout}]
sequence:
  - text: With no chain and no showdown, A plays the facedown card.
    do: [A plays consult, resolve]
    expect:
      A: {hand: 2}
nuances:
  - text: It can also be played in a showdown at another battlefield.
    sequence:
      - do: [A moves scout to right, A plays consult, resolve]
        expect:
          A: {hand: 2}
          game: {showdown: right}
