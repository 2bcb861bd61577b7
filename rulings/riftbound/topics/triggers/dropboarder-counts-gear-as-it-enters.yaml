id: dropboarder-counts-gear-as-it-enters
game: riftbound
question: >-
  I control one gear and play Dropboarder. Can I respond with a Quick-Draw gear, so that it readies?
asked_as:
  - is the if condition of a trigger checked when it triggers or when it resolves
answer: >-
  No. An "if" straight after the trigger's condition is checked as it triggers. With one gear there
  is no trigger to respond to.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/8211
  authority: community
rules: {edition: "1.5", cites: [383.2.a.1]}
tags: [common mistake, changed]
board:
  A:
    hand: [Dropboarder as boarder, Cloth Armor as armor]
    base: [Seal of Insight]
sequence:
  - do: A plays boarder
    expect:
      game: {chain: 0}
  - do: [A plays armor, settle]
    expect:
      boarder: {exhausted: true}
nuances:
  - text: Play the gear first, and it readies.
    sequence:
      - do: [A plays armor, settle, A plays boarder, settle]
        expect:
          boarder: {exhausted: false}
  - text: With two gear already, there is a trigger, and you can respond to it.
    board:
      A:
        hand: [Dropboarder as boarder, Cloth Armor as armor]
        base: [{card: Seal of Insight, count: 2}]
    sequence:
      - do: [A plays boarder, A plays armor, settle]
        expect:
          boarder: {exhausted: false}
          armor: {attached_to: boarder}
