id: facedown-card-can-wait
game: riftbound
question: Must I play a hidden card on the next turn?
asked_as:
  - how long can a card stay hidden
  - can I move a hidden card
  - is a lost hidden card revealed
answer: >-
  No. It stays facedown at that battlefield for as long as you control it, and does not follow your
  units.
source:
  name: Riftbound Core Rules, rule 811.1.b
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [811.1.b, 422.4, 107.3.c]}
board:
  A:
    hand: [Consult the Past as consult]
    left: [{might: 2, as: guard}, {might: 2, as: scout}]
sequence:
  - do: [A hides consult at left, A moves scout to base]
  - do: [A ends the turn, B ends the turn, A ends the turn, B ends the turn]
    expect:
      consult: {at: left, facedown: true}
  - refused: A moves consult to base
    because: choice
  - refused: A hides consult at right
    because: place
nuances:
  - text: If you lose the battlefield, the card goes to your trash face up.
    sequence:
      - do: [A hides consult at left, A moves guard and scout to base]
        expect:
          consult: {at: trash, facedown: false}
