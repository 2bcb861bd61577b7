id: one-exhaust-one-ability
game: riftbound
question: Heimerdinger, Inventor has several exhaust abilities. Does exhausting him use them all?
asked_as:
  - with two exhaust abilities do I get both for exhausting once
  - does a copied exhaust ability give the effect twice
  - can one tap pay for two activated abilities
answer: No. You activate one, and exhausting him pays for that one alone.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/8254/does-heimerdinger-trigger-all-exhaust-abilities-of-your-cards-simultaneously-whe
  authority: community
restates: [54d821eb2e747a35, 91af1278b10da571]
rules: {edition: "1.4", cites: [377.3, 414.1, 203.3]}
tags: [exhaust abilities, copied ability, double]
board:
  A:
    base: [Heimerdinger Inventor as heimerdinger, Seal of Rage as seal, Lee Sin Ascetic as lee]
sequence:
  - do: A activates heimerdinger with seal
    expect:
      A: {power: 1}
      heimerdinger: {exhausted: true, buffs: 0}
  - refused: A activates heimerdinger with lee
    because: cost
nuances:
  - text: >-
      Lee Sin, Ascetic wearing Svellsongur has his ability twice, and likewise gets one buff for
      exhausting.
    board:
      A:
        base: [Lee Sin Ascetic as lee, {card: Svellsongur, attached_to: lee}]
    sequence:
      - do: [A activates lee with 1, settle]
        expect:
          lee: {buffs: 1}
      - refused: A activates lee with 2
        because: cost
