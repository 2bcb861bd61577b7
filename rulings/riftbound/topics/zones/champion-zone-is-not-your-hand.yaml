id: champion-zone-is-not-your-hand
game: riftbound
question: Is my champion in the Champion Zone a card in my hand, which I can discard?
asked_as:
  - does my chosen champion count as a card in hand
  - can I discard my champion
answer: >-
  No. You can play it from there, but it is not in your hand, so it is neither counted nor
  discarded.
source:
  name: Riftbound Core Rules, rule 108.3.d
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [108.3.d, 423.1, 423.4]}
board:
  A:
    champion: Kaisa Survivor as kaisa
    hand: [Chemtech Enforcer]
sequence:
  - do: [A plays Chemtech Enforcer, settle]
    expect:
      kaisa: {at: champion}
      A: {hand: 0}
      events: {ability_triggered: 1, card_discarded: 0}
  - do: A plays kaisa
    expect:
      kaisa: {at: base}
