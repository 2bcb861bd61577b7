id: predicting-several-cards
game: riftbound
question: When I Predict several cards, how many can I recycle, and can I reorder the rest?
asked_as:
  - how does predict 2 work
  - can I recycle all the cards that I predict
answer: Any number of them, from none to all. The rest go back on top in any order.
source:
  name: Riftbound Core Rules, rule 437.1
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [437, 437.1]}
board:
  A:
    hand: [Clairvoyance]
    deck: [Cleave, Gust, Defy, Charm, Flash, Stupefy, Discipline]
sequence:
  - choices: [A chooses Cleave, A orders Flash then Charm then Defy then Gust]
    do: [A plays Clairvoyance, settle]
    expect:
      Cleave: {from_bottom: 1}
      Flash: {at: hand}
      Charm: {at: hand}
nuances:
  - text: With all five recycled, you draw from beneath them.
    sequence:
      - choices: [A chooses Cleave and Gust and Defy and Charm and Flash]
        do: [A plays Clairvoyance, settle]
        expect:
          Stupefy: {at: hand}
          Discipline: {at: hand}
