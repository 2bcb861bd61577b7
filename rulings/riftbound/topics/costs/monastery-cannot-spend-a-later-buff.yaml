id: monastery-cannot-spend-a-later-buff
game: riftbound
question: >-
  My unbuffed unit conquers Monastery of Hirana with Warmog's Armor. Can I spend the Armor's buff to
  draw?
answer: >-
  No. The Monastery's cost is paid as its trigger goes on the chain, before the Armor's has
  resolved. Before Core Rules 1.3 it was paid on resolution, and this worked.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/8708
  authority: community
rules: {edition: "1.5", cites: [383.3.b, 204.1.c]}
tags: [changed]
board:
  battlefields: {left: Monastery of Hirana}
  A:
    base: [{might: 2, as: wearer}, {card: Warmogs Armor, attached_to: wearer}]
sequence:
  - do: [A moves wearer to left, settle]
    expect:
      A: {hand: 0}
      wearer: {buffs: 1}
nuances:
  - text: A unit that is buffed already can spend that buff, and get a new one from the Armor.
    board:
      battlefields: {left: Monastery of Hirana as monastery}
      A:
        base: [{might: 2, as: wearer, buffs: 1}, {card: Warmogs Armor, attached_to: wearer}]
    sequence:
      - choices: [A accepts for monastery]
        do: [A moves wearer to left, settle]
        expect:
          A: {hand: 1}
          wearer: {buffs: 1}
