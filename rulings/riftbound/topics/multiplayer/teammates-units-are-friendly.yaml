id: teammates-units-are-friendly
game: riftbound
question: Does Decisive Strike also help my teammate's units?
asked_as:
  - are my partner's units friendly
  - what does friendly mean in 2v2
  - in 2v2 does my passive or spell for friendly units affect my partner's units
  - can I target my ally's unit as a friendly unit
answer: Yes. Whatever you or your teammate control is friendly.
source:
  name: Riftbound Core Rules, rule 491.8.e
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [491.8.e]}
tags: [multiplayer, 2v2, teammate]
board:
  mode: 2v2
  A: {hand: [Decisive Strike]}
  B: {base: [{might: 1, as: foe}]}
  C: {base: [{might: 1, as: partner}]}
sequence:
  - do: [A plays Decisive Strike, settle]
    expect: {partner: {might: 3}, foe: {might: 1}}
