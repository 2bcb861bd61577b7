id: no-reaction-as-the-turn-starts
game: riftbound
question: Can I play Flurry of Feathers as my turn starts, to have its Birds there when I hold?
asked_as:
  - can I play a reaction in the awaken, channel or draw phase
answer: >-
  Only in response to something, such as a start-of-turn trigger. With no chain, nobody gets
  priority before the Main Phase.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/10467
  authority: community
rules: {edition: "1.5", cites: [335, 315.2.b.2]}
board:
  turn: B
  A:
    hand: [Flurry of Feathers as flurry]
    left: [{might: 2, as: guard}]
sequence:
  - do: B ends the turn
    expect:
      A: {points: 1, hand: 2}
      game: {chain: 0}
nuances:
  - text: A Temporary trigger is such a chance.
    board:
      turn: B
      A:
        hand: [Flurry of Feathers as flurry]
        left: [Sprite as sprite]
    sequence:
      - choices: [A chooses left, A chooses left, A chooses left, A chooses left]
        do: [B ends the turn, A plays flurry with birds, settle]
        expect:
          sprite: {at: gone}
          A: {points: 1, units: 4}
