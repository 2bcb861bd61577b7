id: no-playing-to-a-battlefield-just-left
game: riftbound
question: >-
  My only unit at a battlefield ganks away. Can I then play a new unit to the battlefield that it
  left?
answer: >-
  No. Unless the move triggers something, you lose that battlefield at once, with no chance to act.
  Play the new unit before you move.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/8334
  authority: community
rules: {edition: "1.5", cites: [190.4.c, 355.2]}
board:
  A:
    hand: [Shipyard Skulker as skulker]
    left: [Laurent Bladekeeper as ganker]
sequence:
  - do: [A moves ganker to right, settle]
    expect:
      left: {controller: none}
  - refused: A plays skulker to left
    because: place
nuances:
  - text: >-
      While a move trigger is on the chain the battlefield is still yours, so a Reaction unit can go
      there.
    board:
      A:
        hand: [Shen Kinkou as shen]
        left: [Stellacorn Herder as herder]
    sequence:
      - do: [A moves herder to base, A plays shen to left, settle]
        expect:
          left: {controller: A}
          events: {control_lost: 0}
