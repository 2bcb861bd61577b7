id: drawing-from-an-empty-deck
game: riftbound
question: My Main Deck is empty and I have to draw. Do I lose?
answer: >-
  Not at once. You burn out, so your trash is shuffled to become your deck and your opponent gains 1
  point. Then you draw.
source:
  name: Riftbound Origins FAQ
  url: https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/
  date: 2025-10-16
  authority: official
restates: f1c421008e6ba7ef
rules: {edition: "1.4", cites: [431.2, 431.3.a, 315.4.b.1]}
tags: [Burn Out, deck out, mill, shuffle, trash]
board:
  B:
    deck: []
    trash: [{card: blank, count: 3}]
sequence:
  - text: B burns out in their Draw Phase, and still gets the card.
    do: A ends the turn
    expect:
      A: {points: 1}
      B: {trash: 0, deck: 2, hand: 1}
      events: {burned_out: 1}
nuances:
  - text: If your trash is empty too, you burn out again and again until your opponent wins.
    board:
      B:
        deck: []
    sequence:
      - do: A ends the turn
        expect:
          game: {winner: A}
