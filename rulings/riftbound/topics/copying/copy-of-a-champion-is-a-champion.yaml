id: copy-of-a-champion-is-a-champion
game: riftbound
question: My Reflection copies a champion unit. Does Packed Amphitheater give it Might?
asked_as:
  - is a copy of a champion a champion unit
  - can a token be a champion
answer: Yes. A copy takes the supertype too, so it is a champion unit as well as a token.
source:
  name: Riftbound Core Rules, rule 479.1.b.1
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [479.1.b.1, 185]}
tags: [copy, supertype, copyable traits]
board:
  battlefields: {left: Packed Amphitheater}
  A:
    hand: [Mirror Image as mirror]
    base: [Lulu Whimsical as lulu]
sequence:
  - do: [A plays mirror on lulu, settle, A moves Reflection to left]
    expect:
      lulu: {might: 3}
      Reflection: {at: left, might: 4}
