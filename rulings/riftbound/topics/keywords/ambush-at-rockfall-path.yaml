id: ambush-at-rockfall-path
game: riftbound
question: Can Ambush get a unit into Rockfall Path?
answer: >-
  No. Ambush is a way of playing the unit, and no unit can be played there. Units can still move
  there.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/11913
  authority: community
rules: {edition: "1.5", cites: [054.1, 822, 354]}
board:
  battlefields: {left: Rockfall Path}
  A:
    hand: [Inferna]
    base: [{might: 2, as: attacker}]
  B:
    left: [{might: 3}]
    right: [{might: 3}]
sequence:
  - do: A moves attacker to left
    expect:
      attacker: {at: left}
  - refused: A plays Inferna to left
    because: forbidden
nuances:
  - text: At another battlefield it joins the attack.
    sequence:
      - do: [A moves attacker to right, A plays Inferna to right]
        expect:
          Inferna: {at: right, role: attacker}
