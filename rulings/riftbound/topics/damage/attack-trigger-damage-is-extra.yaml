id: attack-trigger-damage-is-extra
game: riftbound
question: Is the 5 damage of Volibear, Furious part of his combat damage?
asked_as:
  - does the unit still deal combat damage after its attack trigger dealt damage
answer: >-
  No, it is extra. He still deals his whole Might afterwards, and the damage from the trigger counts
  toward what is lethal.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/8347
  authority: community
rules: {edition: "1.5", cites: [418.1.b, 467.2.d, 142.4.b]}
board:
  A:
    base: [Volibear Furious as volibear]
  B:
    left: [{might: 14, as: giant, stunned: true}]
sequence:
  - choices: [A chooses giant]
    do: [A moves volibear to left, settle]
    expect:
      giant: {at: trash}
