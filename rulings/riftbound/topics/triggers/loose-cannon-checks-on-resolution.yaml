id: loose-cannon-checks-on-resolution
game: riftbound
question: >-
  My turn starts with two cards in hand. Can I respond to Loose Cannon by playing one, and get the
  draw?
asked_as:
  - can I react to my own Jinx legend trigger
answer: >-
  Yes. Its "if" comes after the effect, so it always triggers, and counts your hand as it resolves.
source:
  name: Riftbound Core Rules, example to rule 383.2.a.1
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
rules: {edition: "1.4", cites: [383.2.a.1]}
tags: [trigger condition, hand size, beginning phase, jinx]
board:
  turn: B
  A:
    legend: Loose Cannon
    hand: [Feral Strength, Cleave]
    base: [{might: 2, as: scout}]
sequence:
  - text: The legend triggers although A holds two cards.
    do: B ends the turn
    expect:
      game: {chain: 1}
      A: {hand: 2}
  - text: A plays a Reaction, draws for the legend, and then draws for the turn.
    do: [A plays Feral Strength on scout, settle]
    expect:
      events: {card_drawn: 2}
nuances:
  - text: If you still hold two when it resolves, you get only the turn's draw.
    sequence:
      - do: [B ends the turn, settle]
        expect:
          events: {card_drawn: 1}
