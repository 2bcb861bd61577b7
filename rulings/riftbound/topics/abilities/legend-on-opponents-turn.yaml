id: legend-on-opponents-turn
game: riftbound
question: Can I use Lee Sin's legend, Blind Monk, to buff a defender on my opponent's turn?
asked_as:
  - can I use my legend ability on my opponent's turn
  - what speed are activated abilities
  - can I activate a gear on the enemy turn
  - can I use an ability as a reaction
  - can a legend's activated ability be used during a showdown
  - is an activated ability reaction speed or action speed
  - can I use an exhaust ability in response to a spell
  - when can I activate a gear or legend
answer: >-
  No. An activated ability without Action or Reaction works only in your own Main Phase, with no
  showdown running. Legends are no exception.
source:
  name: Riftbound Origins FAQ
  url: https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/
  date: 2025-10-16
  authority: official
restates: 35d4dc6d429073ad
rules: {edition: "1.4", cites: [381, 308.1.a, 806]}
tags: [legend, activated ability, timing, showdown]
board:
  A:
    base: [{might: 3, as: attacker}]
  B:
    legend: Blind Monk as monk
    left: [{might: 4, as: guard}]
sequence:
  - do: [A moves attacker to left, A passes]
    expect:
      game: {focus: B}
  - text: B has focus, but the ability lacks the keyword.
    refused: B activates monk on guard
    because: timing
  - text: On B's own turn it works.
    do: [settle, A ends the turn, B activates monk on guard, resolve]
    expect:
      guard: {buffs: 1}
