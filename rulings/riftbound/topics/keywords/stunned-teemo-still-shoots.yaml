id: stunned-teemo-still-shoots
game: riftbound
question: Does a stunned Teemo, Strategist still deal the damage of his defend trigger?
asked_as:
  - does a stunned unit still deal damage with its ability or a fight spell
  - does stun stop triggers
answer: Yes. A stun stops only combat damage.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/10567
  authority: community
rules: {edition: "1.5", cites: [424.1.b, 383.4.f]}
board:
  A:
    base: [{might: 4, as: raider}]
  B:
    left: [{card: Teemo Strategist, as: teemo, stunned: true}]
    deck: [{card: Hidden Blade, count: 2}, {card: blank, count: 5}]
sequence:
  - do: [A moves raider to left, resolve]
    expect:
      raider: {damage: 2}
  - do: settle
    expect:
      raider: {at: left}
      teemo: {at: trash}
