id: dreaming-tree-on-both-turns
game: riftbound
question: Can The Dreaming Tree draw me a card on my turn and again on my opponent's?
asked_as:
  - how many times can I draw from The Dreaming Tree
answer: Yes. It works once in each turn for each player, whoever's turn it is.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/7963/can-dreaming-tree-be-activated-on-both-my-turn-and-my-opponents-turn-or-is-it-li
  authority: community
restates: 78518aa818c4abfe
rules: {edition: "1.4", cites: [383.3.e, 383.3]}
tags: [first time each turn, once per turn, draw]
board:
  battlefields: {left: The Dreaming Tree}
  A:
    hand: [Cleave as first, Cleave as second, Cleave as third]
    left: [{might: 3, as: guard}]
  B:
    base: [{might: 1, as: raider}]
sequence:
  - do: [A plays first on guard, settle, A plays second on guard, settle]
    expect:
      events: {card_drawn: 1}
  - do: [A ends the turn, settle, B moves raider to left, B passes]
  - do: [A plays third on guard, settle]
    expect:
      events: {card_drawn: 1}
