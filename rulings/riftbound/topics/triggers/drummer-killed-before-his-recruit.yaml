id: drummer-killed-before-his-recruit
game: riftbound
question: >-
  Noxian Drummer moves to my battlefield, and I kill him in response to his trigger. Is the Recruit
  still played?
asked_as:
  - do I get the token if the unit is killed in response to its move trigger
answer: >-
  No. The trigger resolves, but "here" is wherever he is then, and he is no longer on the board.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/7903
  authority: community
rules: {edition: "1.5", cites: [359.3.f.2, 359.3.e.12]}
tags: [here, move trigger]
board:
  A:
    base: [Noxian Drummer as drummer]
  B:
    left: [{might: 2}, {card: Hidden Blade, as: blade, facedown: true}]
sequence:
  - do: [A moves drummer to left, A passes, B plays blade on drummer, settle]
    expect:
      A: {units: 0}
nuances:
  - text: Left alone, the Recruit arrives in time to attack.
    sequence:
      - do: [A moves drummer to left, resolve]
        expect:
          Recruit: {at: left, role: attacker}
