id: holding-is-not-conquering
game: riftbound
question: I hold Zaun Warrens at the start of my turn. Does its "when you conquer here" trigger?
asked_as:
  - does holding trigger conquer effects
answer: No. Holding and conquering both score, but each has its own triggers.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/7856
  authority: community
rules: {edition: "1.5", cites: [383.4.c, 383.4.d]}
board:
  turn: B
  battlefields: {left: Zaun Warrens}
  A:
    hand: [blank]
    left: [{might: 2, as: guard}]
sequence:
  - do: [B ends the turn, settle]
    expect:
      A: {points: 1, trash: 0}
nuances:
  - text: Taking it does trigger it.
    board:
      battlefields: {left: Zaun Warrens}
      A:
        hand: [blank]
        base: [{might: 2, as: scout}]
    sequence:
      - do: [A moves scout to left, settle]
        expect:
          A: {points: 1, trash: 1}
