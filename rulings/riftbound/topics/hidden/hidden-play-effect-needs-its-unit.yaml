id: hidden-play-effect-needs-its-unit
game: riftbound
question: >-
  I play Blastcone Fae from facedown, and it is returned to my hand in response to its trigger. Does
  the target still shrink?
asked_as:
  - hidden unit is removed in response to its play effect
  - does the play trigger of a flipped unit resolve if it leaves the battlefield
answer: >-
  No. The target must be at the Fae's battlefield, and with the Fae gone the trigger cannot tell
  where that is.
source:
  name: Riftbound Core Rules, example to rule 811.1.d.3.a
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [811.1.d.3, 359.3.e.12]}
tags: [play effect, source gone]
board:
  turn: B
  A:
    left: [{might: 2}, {card: Blastcone Fae, as: fae, facedown: true}]
  B:
    hand: [Gust]
    base: [{might: 5, as: raider}]
sequence:
  - do:
      - B moves raider to left
      - B passes
      - A plays fae on raider
      - A passes
      - B plays Gust on fae
      - resolve
      - resolve
    expect:
      fae: {at: hand}
      raider: {might: 5}
nuances:
  - text: If the Fae stays, it does.
    sequence:
      - do: [B moves raider to left, B passes, A plays fae on raider, resolve]
        expect:
          raider: {might: 3}
