id: action-ability-does-not-speed-its-card
game: riftbound
question: The ability of Forgotten Signpost has Action. Can I play the gear itself in a showdown?
asked_as:
  - can I play a seal as a reaction because its ability is one
  - does action or reaction on an ability let me play the card from hand at that speed
answer: No. The keyword belongs to the ability, and the card is played at the usual time.
source: {name: RiftJudge FAQ, authority: community}
rules: {edition: "1.4", cites: [806, 308.1.a]}
board:
  A:
    hand: [Forgotten Signpost as signpost]
    base: [{might: 2, as: raider}]
  B:
    left: [{might: 1, as: guard}]
sequence:
  - do: A moves raider to left
  - refused: A plays signpost
    because: timing
  - do: [settle, A plays signpost]
    expect:
      signpost: {at: base}
nuances:
  - text: Once the gear is on the board, its ability can be used in a showdown.
    board:
      A:
        base: [Forgotten Signpost as signpost, {might: 2, as: raider}, {might: 2, as: guide}]
        right: [{might: 2, as: follower}]
      B:
        left: [{might: 1, as: guard}]
    sequence:
      - choices: A chooses guide
        do: [A moves raider to left, A activates signpost on follower, resolve]
        expect:
          follower: {at: base}
