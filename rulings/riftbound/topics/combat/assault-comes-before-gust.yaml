id: assault-comes-before-gust
game: riftbound
question: Can I Gust an attacking Immortal Phoenix before its Assault applies?
asked_as:
  - can I respond before assault applies
  - does assault go on the chain
  - is assault or shield a trigger or does it apply immediately
  - can I kill or bounce the attacker before it gains assault might
answer: No. It has 5 Might from the moment that it is an attacker, which is before you can act.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/4053
  authority: community
rules: {edition: "1.5", cites: [807, 466.2.c.3]}
tags: [common mistake]
board:
  A:
    base: [Immortal Phoenix as phoenix]
  B:
    hand: [Gust]
    left: [{might: 2}]
sequence:
  - do: [A moves phoenix to left, A passes]
  - refused: B plays Gust on phoenix
    because: target
nuances:
  - text: >-
      If something that moves with it has a move trigger, you can respond to that, before the combat
      begins.
    board:
      A:
        base: [Immortal Phoenix as phoenix, Stellacorn Herder as herder]
      B:
        hand: [Gust]
        left: [{might: 2}]
    sequence:
      - do: [A moves phoenix and herder to left, A passes, B plays Gust on phoenix, resolve]
        expect:
          phoenix: {at: hand}
