id: elder-dragon-spreads-combat-damage
game: riftbound
question: >-
  With Elder Dragon on my side, can I assign just 1 combat damage to each enemy, even past a Tank?
asked_as:
  - can I split my might to kill several units with Elder Dragon out
answer: Yes. One damage of yours is lethal, so the Tank takes the first and the rest can go on.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/11717
  authority: community
rules: {edition: "1.5", cites: [142.4.c, 467.2.c.3, 815]}
board:
  A:
    base: [Elder Dragon, {might: 3, as: attacker}]
  B:
    left: [Horns of the Dragon as horns, {might: 5, as: first}, {might: 5, as: second}]
sequence:
  - do: [A moves attacker to left, settle]
    expect:
      B: {units: 0}
nuances:
  - text: A single point has to go to the Tank.
    board:
      A:
        base: [Elder Dragon, {might: 1, as: attacker}]
      B:
        left: [Horns of the Dragon as horns, {might: 5, as: first}]
    sequence:
      - do: [A moves attacker to left, settle]
        expect:
          horns: {at: trash}
          first: {at: left}
