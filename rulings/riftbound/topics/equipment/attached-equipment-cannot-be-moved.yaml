id: attached-equipment-cannot-be-moved
game: riftbound
question: Can I pay Equip again to move an Equipment from one of my units to another?
asked_as:
  - can I swap equipment between units
  - can I unequip gear
  - can I use equip while it is attached
  - can I use an attached gear's own ability
  - can I unequip or re-equip a gear that is already attached
  - can I swap equipment between my units
answer: >-
  No. Its printed text, Equip included, is inactive while it is attached. Only an effect such as
  Weaponmaster can move it.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/10746
  authority: community
rules: {edition: "1.5", cites: [718.2, 821]}
tags: [common mistake]
board:
  A:
    hand: [Veteran Poro as poro]
    base:
      - {might: 2, as: first}
      - {might: 2, as: second}
      - {card: Dorans Blade, as: blade, attached_to: first}
sequence:
  - refused: A activates blade on second
    because: forbidden
    do: [A plays poro on blade, settle]
    expect:
      blade: {attached_to: poro}
      first: {might: 2}
