id: brynhir-stops-facedown-cards
game: riftbound
question: After Brynhir Thundersong's play effect resolves, can my opponent play a facedown card?
asked_as:
  - does flipping a hidden card count as playing a card
answer: No. That is playing a card like any other. They can play it in response to her trigger.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/8890
  authority: community
rules: {edition: "1.5", cites: [054.1, 811.1.b]}
board:
  A:
    hand: [Brynhir Thundersong as brynhir]
    base: [{might: 3, as: attacker}]
  B:
    left: [{might: 2}, {card: Consult the Past, as: spell, facedown: true}]
sequence:
  - do: [A plays brynhir, resolve, A moves attacker to left, A passes]
  - refused: B plays spell
    because: forbidden
nuances:
  - text: In response, it is still allowed.
    sequence:
      - do: [A plays brynhir, A passes, B plays spell, settle]
        expect:
          B: {hand: 2}
