id: elder-dragon-only-your-damage
game: riftbound
question: With Elder Dragon in play, does 1 damage really kill an enemy unit of any size?
answer: >-
  Yes, if you marked it. The Dragon lowers what counts as lethal for your damage on enemy units.
source:
  name: Riftbound Core Rules, example to rule 142.4.c
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
rules: {edition: "1.4", cites: [142.4.c, 142.3.b]}
tags: [lethal damage, your damage, any amount]
board:
  A:
    hand: [Flurry of Blades]
    base: [Elder Dragon]
    right: [{might: 2, as: ally}]
  B:
    left: [{might: 9, as: giant}]
    base: [{might: 2, as: home}]
sequence:
  - text: A deals 1 to everything at the battlefields. The enemy dies, and A's own unit does not.
    do: [A plays Flurry of Blades, resolve]
    expect:
      giant: {at: trash}
      ally: {at: right, damage: 1}
      home: {at: base}
nuances:
  - text: >-
      Damage that your opponent deals to their own unit is not yours, and kills only in the usual
      amount.
    board:
      turn: B
      A:
        base: [Elder Dragon]
      B:
        hand: [Flurry of Blades]
        left: [{might: 9, as: giant}]
    sequence:
      - do: [B plays Flurry of Blades, resolve]
        expect:
          giant: {at: left, damage: 1}
