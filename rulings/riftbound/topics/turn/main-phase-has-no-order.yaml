id: main-phase-has-no-order
game: riftbound
question: Can I play units after a combat, and fight more than once in a turn?
asked_as:
  - is there a combat phase
  - can I attack twice in one turn
  - can I play cards after a showdown
  - can I attack the same battlefield again
  - does attacking end my turn
  - can I conquer a battlefield and then play units there in the same turn
answer: Yes. There is no combat phase. You play, move and fight in any order until you end the turn.
source: {name: RiftJudge FAQ, authority: community}
rules: {edition: "1.5", cites: [316.5, 144, 323.12]}
board:
  A:
    hand: [Legion Rearguard as rearguard]
    base: [{might: 1, as: first}]
  B:
    left: [{might: 2, as: guard}]
sequence:
  - do: [A moves first to left, settle]
    expect:
      first: {at: trash}
      guard: {damage: 0}
  - do: [A plays rearguard with accelerate, A moves rearguard to left, settle]
    expect:
      guard: {at: trash}
