id: facedown-card-pays-extra-costs
game: riftbound
question: Is everything free when I play a card from facedown, even Deflect?
asked_as:
  - do I pay deflect for a hidden spell
  - do hidden cards pay additional costs
  - do cost increases apply to hidden cards
  - do I pay deflect or repeat for a spell played from hidden
answer: No. Only its base cost is ignored.
source:
  name: Riftbound Core Rules, rule 811.1.b
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [811.6, 356.1.b.3, 809]}
board:
  A:
    base: [Navori Scout as scout]
  B:
    runes: [order]
    left: [{might: 1}, {card: Hidden Blade, as: blade, facedown: true}]
sequence:
  - do: [A moves scout to left, A passes, B plays blade on scout]
    expect:
      B: {runes: 0}
