id: seals-give-power-only
game: riftbound
question: Can Seal of Rage pay an Energy cost, and can I use it the turn I play it?
asked_as:
  - can a seal pay energy
  - does power pay for energy costs
  - what do seals do
  - is a seal a rune
  - do I have to recycle a seal to get power
answer: >-
  It never gives Energy. It enters ready like other gear, exhausts for 1 Fury Power, and stays on
  the board to be used again next turn.
source:
  name: Riftbound Origins FAQ
  url: https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/
  date: 2025-10-16
  authority: official
restates: a5b5b8cf05c2dc92
rules: {edition: "1.4", cites: [163.1, 163.2, 149.1, 315.1.b]}
tags: [Seal, Energy, Power, gear enters ready]
board:
  A:
    runes: [fury]
    hand: [Seal of Rage as seal, Cleave]
    base: [{might: 3, as: grunt}]
sequence:
  - text: A plays the Seal, and it arrives ready.
    do: [A activates fury for power, A plays seal]
    expect:
      seal: {at: base, exhausted: false}
  - text: It adds Power and no Energy.
    do: A activates seal
    expect:
      A: {power: 1, energy: 0}
      seal: {at: base, exhausted: true}
  - text: That cannot pay the 1 Energy for Cleave.
    refused: A plays Cleave on grunt
    because: cost
  - text: The Seal readies on A's next turn.
    do: [A ends the turn, B ends the turn]
    expect:
      seal: {exhausted: false}
