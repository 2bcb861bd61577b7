id: only-hidden-cards-can-be-hidden
game: riftbound
question: Can I hide a card that does not have Hidden?
asked_as:
  - can I put any card facedown as a bluff
  - can I hide a Reaction
answer: No. Only a card with the keyword can be hidden.
source:
  name: Riftbound Core Rules, rule 811.1.b
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  authority: official
rules: {edition: "1.5", cites: [811.1.b]}
board:
  A:
    hand: [Gust, Hidden Blade]
    left: [{might: 2, as: guard}]
sequence:
  - refused: A hides Gust at left
    because: choice
  - do: A hides Hidden Blade at left
    expect:
      Hidden Blade: {at: left, facedown: true}
