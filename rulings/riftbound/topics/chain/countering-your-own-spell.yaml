id: countering-your-own-spell
game: riftbound
question: Can I counter my own spell?
asked_as:
  - can I Defy my own spell
  - does a counterspell have to target an opponent's spell
answer: >-
  Yes. "Counter a spell" can take any other spell on the chain, unless the card asks for an enemy's.
source:
  name: Riftbound Core Rules, rule 355.9
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  authority: official
rules: {edition: "1.5", cites: [355.9, 426.1.a]}
board:
  A:
    hand: [Discipline, Defy, Not So Fast, Riposte]
    base: [{might: 2, as: grunt}]
sequence:
  - do: [A plays Discipline on grunt, A plays Defy on Discipline, settle]
    expect:
      grunt: {might: 2}
      events: {item_countered: 1, card_drawn: 0}
nuances:
  - text: Not So Fast asks for an enemy spell or ability, so it cannot counter yours.
    sequence:
      - do: A plays Discipline on grunt
      - refused: A plays Not So Fast on Discipline
        because: target
  - text: Riposte on your own spell still gives its Might.
    sequence:
      - do: [A plays Discipline on grunt, A plays Riposte on grunt and Discipline, settle]
        expect:
          grunt: {might: 4}
          events: {item_countered: 1, card_drawn: 0}
