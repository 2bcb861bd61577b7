id: hand-of-noxus-adds-energy
game: riftbound
question: Does Hand of Noxus give me a rune?
asked_as:
  - can the Darius legend pay an energy cost
answer: >-
  No. Once you have played a card this turn, it adds 1 Energy to your pool, which can go towards any
  Energy cost.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/faq#f2cb322373f1b41e
  authority: community
restates: [b105b2b02f75a108, 5b87c466773fde37]
rules: {edition: "1.4", cites: [429.1, 812, 167]}
tags: [Darius legend, Legion, Add, rune pool]
board:
  A:
    legend: Hand of Noxus as darius
    runes: [fury, fury]
    hand: [Cleave, Stalwart Poro as poro]
    base: [{might: 2, as: grunt}]
sequence:
  - refused: A activates darius
    because: forbidden
  - do: [A plays Cleave on grunt, resolve, A activates darius]
    expect:
      A: {energy: 1, runes: 2, ready_runes: 1}
  - do: A plays poro
    expect:
      poro: {at: base}
nuances:
  - text: The earlier card need not be a spell.
    sequence:
      - do: [A plays poro, A activates darius]
        expect:
          A: {energy: 1}
