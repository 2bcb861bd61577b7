id: replaced-cost-is-paid
game: riftbound
question: >-
  Zhonya's Hourglass saves the unit that I kill to pay for Cruel Patron. Do I still get the Patron?
asked_as:
  - is the cost still paid if the sacrificed unit is saved
  - can I save the unit that I kill as a cost
  - does the spell still work when the death is replaced
  - I save the unit that I sacrifice as a cost, does the card still resolve
  - is the additional cost paid if the death is replaced
answer: Yes. A cost counts as paid even when a replacement effect changes what happens.
source:
  name: Riftbound Core Rules, example to rule 357.2.a
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
restates: 4e595dced37a96c2
rules: {edition: "1.4", cites: [357.2.a]}
tags: [additional cost, replacement effect, save, kill a friendly unit]
board:
  A:
    hand: [Cruel Patron as patron]
    base: [Zhonya's Hourglass as hourglass]
    left: [{might: 2, as: victim}]
sequence:
  - text: The Hourglass dies instead of the unit, and the Patron is played all the same.
    do: A plays patron with victim
    expect:
      patron: {at: base}
      victim: {at: base, exhausted: true}
      hourglass: {at: trash}
