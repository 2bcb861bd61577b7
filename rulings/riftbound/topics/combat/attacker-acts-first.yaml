id: attacker-acts-first
game: riftbound
question: Who plays first in a showdown, and can the defender play Actions too?
asked_as:
  - who goes first in a showdown
  - who has focus at the start of combat
  - can the defender play action cards
  - does the attacker or the defender get priority first
  - can I play actions on my opponent's turn in combat
answer: >-
  The player whose unit contested the battlefield has focus first. Once they pass, or their chain
  has resolved, the other player may play an Action, whoever's turn it is.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/7576
  authority: community
rules: {edition: "1.5", cites: [345, 347, 806]}
board:
  A:
    base: [{might: 3, as: attacker}]
  B:
    hand: [Incinerate]
    left: [{might: 3}]
sequence:
  - do: A moves attacker to left
    expect:
      game: {focus: A}
  - refused: B plays Incinerate on attacker
    because: priority
    do: A passes
    expect:
      game: {focus: B}
  - do: [B plays Incinerate on attacker, resolve]
    expect:
      attacker: {damage: 2}
      game: {focus: A}
