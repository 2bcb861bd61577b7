id: equip-again-after-the-wearer-dies
game: riftbound
question: My equipped unit dies. Can I equip its Equipment to another unit that same turn?
asked_as:
  - can I re-equip gear after the unit dies
  - do I pay the equip cost again
  - what speed is equip
  - can I equip during combat
  - can I reattach equipment in the same turn after the unit died
answer: Yes, by paying the Equip cost again, once it is your Main Phase with no chain or showdown.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/7040
  authority: community
rules: {edition: "1.5", cites: [818, 381, 719.5]}
board:
  A:
    hand: [Hidden Blade]
    base:
      - {might: 2, as: first}
      - {might: 2, as: second}
      - {card: Dorans Blade, as: blade, attached_to: first}
  B:
    left: [{might: 1}]
sequence:
  - do: [A moves first to left, A plays Hidden Blade on first, resolve, B passes]
    expect:
      blade: {at: base, attached_to: none}
  - refused: A activates blade on second
    because: timing
    do: [settle, A activates blade on second, resolve]
    expect:
      second: {might: 4}
