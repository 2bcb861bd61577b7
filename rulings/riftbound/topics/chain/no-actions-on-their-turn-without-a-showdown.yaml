id: no-actions-on-their-turn-without-a-showdown
game: riftbound
question: Can I play an Action on my opponent's turn, outside a showdown?
asked_as:
  - when can I play action spells
  - can I use an action on the enemy turn
  - can I play an action in response to a spell outside combat
  - can I play an action on my own turn without a showdown
  - can I save my unit with an action when they cast a spell on their turn with no showdown
answer: No. An Action needs your own Main Phase or a showdown, with no chain in either case.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/10009
  authority: community
rules: {edition: "1.5", cites: [806, 309.1.a, 312.1]}
board:
  A:
    hand: [Dredge Up]
    left: [{might: 2, as: guard}]
  B:
    hand: [Incinerate]
sequence:
  - refused: B plays Incinerate on guard
    because: priority
    do: [A plays Dredge Up, A passes]
  - refused: B plays Incinerate on guard
    because: timing
nuances:
  - text: On your own turn it needs no showdown.
    sequence:
      - do: [A ends the turn, B plays Incinerate on guard, resolve]
        expect:
          guard: {at: trash}
  - text: In a showdown on their turn, you can.
    board:
      A:
        base: [{might: 2, as: scout}]
      B:
        hand: [Incinerate]
    sequence:
      - do: [A moves scout to left, A passes, B plays Incinerate on scout]
        expect:
          game: {chain: [Incinerate]}
