id: tideturner-against-vex
game: riftbound
question: I play Tideturner while an enemy Vex, Apathetic is at a battlefield. Does it still swap?
answer: >-
  On your opponent's turn, yes: your trigger goes on the chain last, and resolves first. On your own
  turn, Vex's resolves first, and Tideturner cannot move.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/11089
  authority: community
rules: {edition: "1.5", cites: [383.3.d, 340.1]}
board:
  turn: B
  A:
    left: [{might: 1}, {card: Tideturner, facedown: true}]
    base: [{might: 5, as: partner}]
  B:
    right: [Vex Apathetic]
    hand: [Discipline]
    base: [{might: 1, as: pawn}]
sequence:
  - choices: [A accepts for Tideturner, A chooses partner]
    do: [B plays Discipline on pawn, B passes, A plays Tideturner, settle]
    expect:
      Tideturner: {at: base, stunned: true}
      partner: {at: left}
nuances:
  - text: On your own turn it stays where it is, but the unit that it chose still moves to join it.
    board:
      A:
        left: [{might: 1}, {card: Tideturner, facedown: true}]
        base: [{might: 5, as: partner}]
      B:
        right: [Vex Apathetic]
    sequence:
      - choices: [A accepts for Tideturner, A chooses partner]
        do: [A plays Tideturner, settle]
        expect:
          Tideturner: {at: left, stunned: true}
          partner: {at: left}
