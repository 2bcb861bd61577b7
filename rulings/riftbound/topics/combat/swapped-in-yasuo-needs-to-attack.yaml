id: swapped-in-yasuo-needs-to-attack
game: riftbound
question: Tideturner swaps Yasuo, Remorseful into a combat. Does his attack trigger go off?
asked_as:
  - does an attack trigger go off when the unit is swapped in on the defending side
answer: >-
  Only if your side is attacking. A newcomer takes its side's role, so as a defender he does not
  trigger. Tideturner cannot swap with a card in hand.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/3584/does-tideturner-work-with-cards-in-hand-or-only-cards-on-the-battlefield-also-if
  authority: community
restates: 4ca2c4e853910a04
rules: {edition: "1.4", cites: [323.2, 383.4.e, 355.9]}
tags: [attack trigger, joins combat, swap]
board:
  A:
    base: [{might: 3, as: attacker}]
  B:
    hand: [Stalwart Poro as poro]
    base: [Yasuo Remorseful as yasuo]
    left: [{might: 2}, {card: Tideturner, facedown: true}]
sequence:
  - do: [A moves attacker to left, A passes]
  - refused: B plays Tideturner on poro
    because: target
  - do: [B plays Tideturner on yasuo, resolve]
    expect:
      yasuo: {at: left, role: defender}
      game: {chain: 0}
nuances:
  - text: He does trigger when he joins an attack late.
    board:
      A:
        hand: [Ride the Wind]
        base: [{might: 3, as: attacker}, Yasuo Remorseful as yasuo]
      B:
        left: [{might: 5, as: guard}]
    sequence:
      - do: [A moves attacker to left, A plays Ride the Wind on yasuo to left, resolve, resolve]
        expect:
          guard: {at: trash}
