id: discard-then-draw-short-hand
game: riftbound
question: A card tells me to discard 2 and then draw 2, but my hand is too small. Do I still draw?
asked_as:
  - do I still draw if I have no cards to discard
  - discard then draw with an empty hand
  - can I draw without discarding
  - is the discard a cost
  - do I still draw if I have no cards in hand to discard
  - does discard then draw work with an empty hand
answer: >-
  Yes. Discard as many as you can, even if that is none, and then draw the full number. The discard
  is not a condition of the draw.
source: {name: RiftJudge FAQ, authority: community}
restates: 38eb62c4d21b36a6
rules: {edition: "1.4", cites: [422.4, 359.3.e.11, 422.3, 422.2.a]}
tags: [discard, draw, empty hand, do as much as you can]
board:
  A:
    hand: [Vengeance]
  B:
    hand: [Gust]
    base: [Undercover Agent as agent]
sequence:
  - text: Undercover Agent dies while its controller holds one card.
    do: [A plays Vengeance on agent, resolve]
    expect:
      B: {hand: 1}
      game: {chain: [agent]}
  - text: That card is discarded, and two are drawn.
    do: resolve
    expect:
      Gust: {at: trash}
      B: {hand: 2}
      events: {card_discarded: 1, card_drawn: 2}
nuances:
  - text: With an empty hand you still draw both. It is a mistake to rule that nothing happens.
    board:
      A:
        hand: [Vengeance]
      B:
        base: [Undercover Agent as agent]
    sequence:
      - do: [A plays Vengeance on agent, settle]
        expect:
          B: {hand: 2}
          events: {card_discarded: 0, card_drawn: 2}
  - text: >-
      Discarding in order to get an effect is different. That is a cost, and unless you pay all of
      it you get nothing.
    board:
      A:
        hand: [Gust]
        base: [Unlicensed Armory as first, Unlicensed Armory as second, {might: 3, as: grunt}]
    sequence:
      - text: The only card in hand pays for one Armory.
        do: [A activates first on grunt, resolve]
        expect:
          Gust: {at: trash}
          A: {hand: 0}
      - text: With nothing to discard, the other cannot be used.
        refused: A activates second on grunt
        because: cost
  - text: The discard before the draw is optional.
    possible: true
    board:
      A:
        hand: [Vengeance]
      B:
        hand: [Gust, Charm, Cleave]
        base: [Undercover Agent as agent]
    sequence:
      - do: [A plays Vengeance on agent, settle]
        expect:
          B: {hand: 5}
          events: {card_discarded: 0, card_drawn: 2}
    correction:
      answer: You must discard as many as you can. Only the cards that you lack are excused.
      sequence:
        - do: [A plays Vengeance on agent, resolve]
        - refused: [B chooses none for agent, B chooses Gust for agent]
          because: choice
          do: resolve
          expect:
            B: {hand: 3}
            events: {card_discarded: 2, card_drawn: 2}
