id: both-players-score-one-battlefield
game: riftbound
question: Can my opponent and I both score the same battlefield in one turn?
asked_as:
  - is the once per turn scoring limit shared between players
  - my opponent held a battlefield and I take it that turn, do I score
answer: Yes. The limit of once a turn is for each player, or for each team in 2v2.
source:
  name: Riftbound Core Rules, rule 472
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  authority: official
rules: {edition: "1.5", cites: [472, 471.1]}
board:
  A:
    hand: [Charm]
    base: [{might: 2, as: scout}]
  B:
    base: [{might: 5, as: giant}]
sequence:
  - do: [A moves scout to left, settle]
    expect:
      A: {points: 1}
  - text: B's unit is moved there in the same turn, and wins the combat.
    do: [A plays Charm on giant to left, settle]
    expect:
      game: {turn: A}
      A: {points: 1}
      B: {points: 1}
nuances:
  - text: You can also conquer a battlefield that your opponent held this turn.
    board:
      A: {base: [{might: 5, as: giant}]}
      B: {hand: [Charm], left: [{might: 2, as: guard}]}
    sequence:
      - do: [A ends the turn, B plays Charm on giant to left, settle]
        expect:
          A: {points: 1}
          B: {points: 1}
