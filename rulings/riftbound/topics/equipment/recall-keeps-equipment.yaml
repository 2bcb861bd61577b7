id: recall-keeps-equipment
game: riftbound
question: My attacker is recalled after a combat. Does it keep its Equipment?
asked_as:
  - does equipment fall off when a unit goes back to base
  - does gear move with the unit
answer: Yes. Equipment goes wherever its wearer goes on the board, and a recall does not detach it.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/9550
  authority: community
rules: {edition: "1.5", cites: [719.3, 468.1.a.2, 460.1]}
board:
  A:
    base:
      - {might: 2, as: wearer, stunned: true}
      - {card: Dorans Blade, as: blade, attached_to: wearer}
  B:
    left: [{might: 1}]
sequence:
  - do: [A moves wearer to left, settle]
    expect:
      wearer: {at: base, might: 4}
      blade: {attached_to: wearer}
