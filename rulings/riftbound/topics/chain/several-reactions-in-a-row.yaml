id: several-reactions-in-a-row
game: riftbound
question: Can I play several Reactions or hidden cards one after another, without passing?
asked_as:
  - can I respond to my own spell
  - can I hold priority and play another reaction
  - do I keep priority after playing a spell
  - can I flip a hidden card right after casting a spell
  - can I stack two reactions before my opponent responds
  - can I play a reaction immediately after my own action
  - can I react to my own trigger or ability
  - who gets priority first after I play a card
  - can I chain two spells before passing priority
answer: >-
  Yes. You keep priority after each spell, and do not need focus. Hidden cards at a battlefield
  outside the combat can be played too.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/4940/can-you-play-multiple-reaction-cards-after-each-other-eg-retreat-after-a-retreat
  authority: community
restates: [c5a35e0fb65ee682, c3463fd78338003a, 1036365e657070ec]
rules: {edition: "1.4", cites: [813, 811.6, 312.1, 339, 337.2, 340.4]}
tags: [hold priority, focus, facedown, stack]
board:
  A:
    hand: [Cleave]
    base: [{might: 3, as: attacker}]
  B:
    hand: [Discipline, Stupefy]
    left: [{might: 2, as: guard}, {card: Block, facedown: true}]
    right: [{might: 2, as: far}, {card: Stand United, facedown: true}]
sequence:
  - do: [A moves attacker to left, A plays Cleave on attacker, A passes]
  - do: [B plays Stupefy on attacker, B plays Discipline on guard, B plays Block on guard]
  - do: B plays Stand United on far
    expect:
      game: {chain: 5, focus: A, priority: B}
nuances:
  - text: >-
      A unit or gear resolves at once. Unless it sets off a trigger of yours, priority then goes to
      whoever controls the newest item, who may be your opponent.
    board:
      A:
        hand: [Hextech Ray]
      B:
        hand: [Discipline]
        left: [{might: 2, as: guard}, {card: Pakaa Cub, as: cub, facedown: true}]
    sequence:
      - do: [A plays Hextech Ray on guard, A passes, B plays cub]
        expect:
          game: {chain: [Hextech Ray], priority: A}
      - refused: B plays Discipline on guard
        because: priority
