id: vision-triggers-once
game: riftbound
question: Does Vision work every turn, and can it be answered?
asked_as:
  - does vision trigger every turn
  - can I react to vision
answer: It triggers once, as the card is played, and goes on the chain like any trigger.
source:
  name: Riftbound Core Rules, rule 817.1.b
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [817, 817.1.b]}
board:
  A:
    hand: [Mystic Poro as poro]
sequence:
  - do: A plays poro
    expect:
      game: {chain: [poro]}
  - do: settle
    expect:
      events: {card_looked_at: 1}
  - do: [A ends the turn, B ends the turn, settle]
    expect:
      events: {card_looked_at: 0}
