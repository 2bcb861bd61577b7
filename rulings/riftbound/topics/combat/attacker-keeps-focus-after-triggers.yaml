id: attacker-keeps-focus-after-triggers
game: riftbound
question: >-
  My Yasuo, Remorseful attacks and his trigger resolves. Does focus now pass to the defender?
asked_as:
  - who goes first after attack and defend triggers
  - when can I first play an action in combat
  - who has focus after the initial chain
  - is there a round of actions after the defend trigger resolves and before damage
answer: No. Focus stays with you after a chain that a triggered ability began.
source:
  name: Riftbound Core Rules, example to rule 346.1
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
rules: {edition: "1.4", cites: [346.1]}
tags: [focus, combat chain, initial chain, attack trigger]
board:
  A:
    hand: [Cleave]
    base: [Yasuo Remorseful as yasuo]
  B:
    left: [{might: 8, as: guard}]
sequence:
  - text: The attack trigger opens the combat's first chain.
    do: A moves yasuo to left
    expect:
      game: {chain: [yasuo]}
  - text: It resolves, and A may still act first.
    do: resolve
    expect:
      guard: {damage: 6}
      game: {chain: 0, focus: A}
  - text: After a chain that a spell began, focus does pass.
    do: [A plays Cleave on yasuo, resolve]
    expect:
      game: {focus: B}
