id: empower-again-once-disempowered
game: riftbound
question: Can I use Empower again after the card has been disempowered?
asked_as:
  - can I empower twice
  - is empowered a buff
answer: >-
  Yes. Empower needs only that the card is not Empowered now. Being Empowered is a status, and not a
  buff.
source:
  name: Riftbound Core Rules, rule 827
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [827, 443.1]}
board:
  A:
    hand: [Sanction]
    base: [{card: Brutal Hunter, as: hunter, empowered: true}]
sequence:
  - do: [A plays Sanction on hunter with disempower, resolve]
    expect:
      hunter: {empowered: false}
  - do: [A empowers hunter, resolve]
    expect:
      hunter: {empowered: true, buffs: 0}
