id: vex-stops-only-your-own-moves
game: riftbound
question: Vex, Apathetic has stunned the unit that I just played. Can I move it with a spell?
asked_as:
  - can a unit stunned by Vex be moved by an effect
answer: No. You cannot move it this turn by any means. Vex's player still can.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/10103
  authority: community
rules: {edition: "1.5", cites: [054.1, 412.1, 359.3.e.6]}
board:
  A:
    hand: [Legion Rearguard as rearguard, Ride the Wind, Dredge Up]
  B:
    left: [Vex Apathetic]
sequence:
  - do: [A plays rearguard with accelerate, settle]
  - refused: A moves rearguard to right
    because: forbidden
    do: [A plays Ride the Wind on rearguard to right, settle]
    expect:
      rearguard: {at: base}
nuances:
  - text: Her player's spell moves it as usual.
    board:
      A:
        hand: [Legion Rearguard as rearguard]
        right: [{might: 2}]
        base: [{might: 1, as: scout}]
      B:
        hand: [Fight or Flight]
        left: [Vex Apathetic]
    sequence:
      - do:
          - A plays rearguard to right
          - settle
          - A moves scout to left
          - A passes
          - B plays Fight or Flight on rearguard
          - resolve
        expect:
          rearguard: {at: base}
