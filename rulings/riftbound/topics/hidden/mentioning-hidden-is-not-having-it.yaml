id: mentioning-hidden-is-not-having-it
game: riftbound
question: Does a card that only mentions Hidden count as a card with Hidden for Teemo, Strategist?
answer: No. Ember Monk and Noxus Saboteur mention the keyword, but do not have it.
source:
  name: Riftbound Origins FAQ
  url: https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/
  date: 2025-10-16
  authority: official
restates: af6d54a9682f7cfa
rules: {edition: "1.4", cites: [811.5]}
tags: [keyword, reveal, cards with Hidden]
board:
  A:
    base: [{might: 5, as: attacker}]
  B:
    left: [Teemo Strategist]
    deck: [Ember Monk, Noxus Saboteur, Block, {card: blank, count: 3}]
sequence:
  - text: Teemo reveals both of them and Block. Only Block counts.
    do: [A moves attacker to left, resolve]
    expect:
      attacker: {damage: 1}
