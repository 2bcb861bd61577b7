id: only-a-draw-is-a-draw
game: riftbound
question: Does putting a card into my hand, or looking at one, count as drawing it for Frigid Jewel?
asked_as:
  - is taking a card with Stacked Deck a draw
  - does returning a card to my hand count as drawing
answer: No. A card is drawn only when an effect or a rule says "draw".
source:
  name: Riftbound Core Rules, rule 414
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  authority: official
rules: {edition: "1.5", cites: [414, 414.1]}
board:
  A:
    hand: [Discipline, Stupefy, Stacked Deck, Retreat, Morbid Return, Mystic Poro]
    trash: [Vanguard Sergeant]
    base: [Frigid Jewel, {might: 2, as: grunt}]
  B:
    base: [{might: 5, as: foe}]
sequence:
  - text: A draws one card, and then takes another with Stacked Deck.
    do: [A plays Discipline on foe, settle, A plays Stacked Deck, settle]
    expect:
      grunt: {might: 2}
      events: {card_drawn: 1, card_returned: 1}
  - text: The next real draw is the second of the turn, and triggers the Jewel.
    do: [A plays Stupefy on foe, settle]
    expect:
      grunt: {might: 4}
nuances:
  - text: Returning a card to your hand, from the trash or the board, is no draw.
    sequence:
      - do: [A plays Morbid Return on Vanguard Sergeant, settle, A plays Retreat on grunt, settle]
        expect:
          events: {card_returned: 2, card_drawn: 0}
  - text: Nor is looking at your top card to predict, as Vision has you do.
    sequence:
      - do: [A plays Mystic Poro, settle]
        expect:
          events: {card_looked_at: 1, card_drawn: 0}
