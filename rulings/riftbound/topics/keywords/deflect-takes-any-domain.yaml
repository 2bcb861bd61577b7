id: deflect-takes-any-domain
game: riftbound
question: My Fury spell targets an Order unit with Deflect. Which Power pays for the Deflect?
asked_as:
  - what colour rune pays for deflect
  - do I pay deflect with energy or power
  - how do I pay for deflect
  - is deflect energy or power
answer: Any. It need not match the spell or the unit.
source:
  name: Riftbound Core Rules, example to rule 809.1.c.1
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
rules: {edition: "1.4", cites: [809.1.c.1]}
tags: [deflect, power, domain]
board:
  A:
    runes: [calm, calm]
    hand: [Incinerate]
  B:
    left: [{card: Fiora Victorious, as: fiora, buffs: 1}]
sequence:
  - text: A recycles a Calm rune for Fiora's Deflect.
    do: [A plays Incinerate on fiora, resolve]
    expect:
      A: {runes: 1}
      fiora: {damage: 2}
