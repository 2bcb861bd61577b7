id: temporary-kills-any-permanent
game: riftbound
question: Does Temporary kill a gear, or a unit that is in my base?
asked_as:
  - does temporary work on gear
  - does a temporary unit in base die
answer: >-
  Yes. It kills any permanent, wherever it is, at the start of its controller's Beginning Phase and
  at no other time.
source:
  name: Riftbound Core Rules, rule 816.1.b
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [816, 816.1.b]}
board:
  A:
    hand: [Turn to Dust]
    base: [Sprite, Seal of Rage as seal]
sequence:
  - text: Both outlast the end of A's turn and the start of B's.
    do: [A plays Turn to Dust on seal, resolve, A ends the turn, settle]
    expect:
      A: {units: 1, gear: 1}
  - do: [B ends the turn, settle]
    expect:
      A: {units: 0, gear: 0}
      events: {unit_died: 1, gear_killed: 1}
