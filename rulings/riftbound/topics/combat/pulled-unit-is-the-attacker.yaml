id: pulled-unit-is-the-attacker
game: riftbound
question: On my turn I move an enemy unit to my battlefield. Who is the attacker?
asked_as:
  - who attacks when I charm a unit into my battlefield
  - am I the defender on my own turn
  - does a pulled unit get assault and attack triggers
  - who has focus when an enemy is dragged in
  - can my opponent conquer on my turn
  - I move an enemy unit into my battlefield, who is attacking and who is defending
  - does my unit get shield when I drag an enemy to it
answer: >-
  Your opponent, because their unit contested it. They have focus first, your units defend, and they
  score if they win.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/4666
  authority: community
rules: {edition: "1.5", cites: [466.2.c.1, 466.2.c.1.a, 471.1]}
tags: [common mistake]
board:
  A:
    hand: [Charm]
    left: [Stalwart Poro as poro]
  B:
    base: [{might: 5, as: foe}]
sequence:
  - do: [A plays Charm on foe to left, resolve]
    expect:
      foe: {role: attacker}
      poro: {role: defender, might: 3}
      game: {focus: B}
  - do: settle
    expect:
      left: {controller: B}
      B: {points: 1}
