id: discard-cost-needs-the-cards
game: riftbound
question: Can I activate Unlicensed Armory with no cards in hand?
asked_as:
  - can I pay a discard cost with no cards in hand
  - can I activate an ability if I cannot discard
  - can I use an ability with a discard cost when my hand is empty
answer: No. Its discard is a cost, and a cost that you cannot pay in full stops the activation.
source:
  name: Riftbound Core Rules, example to rule 422.3
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
rules: {edition: "1.4", cites: [422.3]}
tags: [discard, empty hand, activated ability, cost]
board:
  A:
    base: [Unlicensed Armory as armory, {might: 3, as: ally}]
sequence:
  - text: A has nothing to discard.
    refused: A activates armory on ally
    because: cost
nuances:
  - text: With a card in hand, you discard it before the ability can be answered.
    board:
      A:
        hand: [Cleave]
        base: [Unlicensed Armory as armory, {might: 3, as: ally}]
    sequence:
      - do: A activates armory on ally
        expect:
          Cleave: {at: trash}
          game: {chain: [armory]}
