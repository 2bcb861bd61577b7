id: no-reaction-at-end-of-turn
game: riftbound
question: Can I play a Reaction as my opponent ends their turn?
asked_as:
  - can I cast a reaction at the end of my opponent's turn
  - do I get priority when my opponent passes the turn
  - can I use leftover runes before my turn starts
  - can I play a reaction whenever I want on their turn
  - can I react to an end of turn trigger
  - can I respond when my opponent declares the end of their turn
answer: >-
  No, you get no priority then. The exception is when something triggers at the end of the turn,
  which gives you a chain to react on.
source:
  name: Riftbound Origins FAQ
  url: https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/
  date: 2025-10-16
  authority: official
restates: 116e9efcd388136f
rules: {edition: "1.4", cites: [312.2, 317.1.a]}
tags: [Ending Phase, end step, priority, Reaction, window, common mistake]
board:
  B:
    hand: [Consult the Past as consult]
sequence:
  - text: B cannot act in A's Main Phase while nothing is happening.
    refused: B plays consult
    because: priority
  - text: A ends the turn, and play reaches B's Main Phase with no stop.
    do: A ends the turn
    expect:
      game: {turn: B}
      events: {main_phase_began: 1, priority_passed: 0}
nuances:
  - text: The trigger of Annie's legend, Dark Child, opens such a window.
    board:
      A:
        legend: Dark Child - Starter as annie
        runes: [{card: fury, exhausted: true}]
      B:
        hand: [Consult the Past as consult]
    sequence:
      - do: [A ends the turn, A passes, B plays consult]
        expect:
          game: {turn: A, chain: [consult, annie]}
