id: playing-equipment-does-not-attach-it
game: riftbound
question: Does Equipment attach when I play it?
asked_as:
  - do I pay both the card cost and the equip cost
  - how does equip work
  - can I play and equip gear in the same turn
  - how many equipment can a unit wear
  - can I equip a unit at a battlefield
  - do I pay both the card's cost and the equip cost
answer: >-
  No, unless it has Quick-Draw. It enters your base like any gear, and Equip is a separate ability
  with its own cost. You can use that at once, on any unit of yours, however much it already wears.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/8073
  authority: community
rules: {edition: "1.5", cites: [818, 149.1, 435.1]}
tags: [common mistake]
board:
  A:
    runes: [{card: body, count: 3}]
    hand: [Dorans Blade as blade]
    left: [{might: 2, as: wearer}, {card: Cull, attached_to: wearer}]
sequence:
  - do: A plays blade
    expect:
      blade: {at: base, attached_to: none}
      A: {runes: 3}
  - do: [A activates blade on wearer, resolve]
    expect:
      blade: {at: left}
      wearer: {might: 5}
      A: {runes: 2}
