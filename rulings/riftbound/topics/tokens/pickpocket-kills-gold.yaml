id: pickpocket-kills-gold
game: riftbound
question: Can Pickpocket kill a gear token, which has no cost?
asked_as:
  - is a gold token a gear
  - what is the cost of a token
answer: Yes. A token's cost counts as 0.
source:
  name: Riftbound Spiritforged FAQ
  url: https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/
  date: 2026-01-14
  authority: official
restates: 4a3a6522bd42a055
rules: {edition: "1.4", cites: [185.3.a.1]}
tags: [token cost, Gold, Energy cost, zero]
board:
  A:
    hand: [Pickpocket]
  B:
    base: [Gold as loot]
sequence:
  - text: B's Gold dies, and A gets one.
    do: [A plays Pickpocket on loot, settle]
    expect:
      loot: {at: gone}
      A: {gear: 1}
      B: {gear: 0}
