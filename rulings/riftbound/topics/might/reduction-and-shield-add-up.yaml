id: reduction-and-shield-add-up
game: riftbound
question: >-
  My Mutated Mouser, with 1 Might and Shield 2, gets -2 Might. What does it have when it defends?
asked_as:
  - does shield apply before minus might
  - how do plus and minus might combine
  - how is might calculated with several increases and decreases
answer: 1. Every increase and decrease is added up, from a true value that can be below 0.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/11720
  authority: community
rules: {edition: "1.5", cites: [479.4.e, 143.2.c.1, 814]}
board:
  A:
    hand: [Frigid Touch]
    base: [{might: 5, as: attacker}]
  B:
    left: [Mutated Mouser as mouser]
sequence:
  - do: [A plays Frigid Touch on mouser, resolve, A moves attacker to left]
    expect:
      mouser: {might: 1}
