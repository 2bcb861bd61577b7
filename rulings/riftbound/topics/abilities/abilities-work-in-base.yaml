id: abilities-work-in-base
game: riftbound
question: Do a unit's abilities work while it is in my base?
asked_as:
  - does a unit need to be at a battlefield for its passive
  - does here include base
  - do triggers work from base
  - does other friendly units here work in base or only at a battlefield
  - do I get the play effect if I play the unit to base
  - does a passive apply while the unit sits in base
answer: Yes, unless they say otherwise. "Here" then means your base.
source:
  name: Riftbound Core Rules, rule 365.1
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [365.1, 384.2, 359.3.f.1, 479.4]}
board:
  A:
    hand: [Cleave]
    base: [Garen Commander, Ravenbloom Student as student]
    left: [{might: 2, as: away}]
sequence:
  - do: [A plays Cleave on away, settle]
    expect:
      student: {might: 4}
      away: {might: 2}
