id: each-player-kills-is-no-target
game: riftbound
question: Can Cull the Weak kill a unit that can't be chosen, such as Baron Nashor?
asked_as:
  - does each player kills a unit target
  - do I pay deflect when my opponent picks the unit
  - does an edict get around can't be chosen
  - can I play cull with no units of my own
  - when is the unit picked for a sacrifice effect
  - does an untargetable unit die when its own controller must kill a unit
  - do I pay deflect when each player chooses
answer: >-
  Yes, if it is its player's only unit or they pick it. Each player picks their own on resolution,
  so nothing is targeted and no Deflect is owed.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/9385
  authority: community
rules: {edition: "1.5", cites: [355.10.e, 757.1, 355.18]}
tags: [common mistake]
board:
  A:
    hand: [Cull the Weak]
  B:
    base: [Baron Nashor as baron]
sequence:
  - text: A needs no unit of their own.
    do: [A plays Cull the Weak, resolve]
    expect:
      baron: {at: trash}
      events: {target_chosen: 0}
nuances:
  - text: A spell that targets him is not allowed.
    board:
      A:
        hand: [Vengeance]
        base: [{might: 1}]
      B:
        base: [Baron Nashor as baron]
    sequence:
      - refused: A plays Vengeance on baron
        because: target
