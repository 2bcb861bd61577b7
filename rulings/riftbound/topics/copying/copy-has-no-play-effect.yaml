id: copy-has-no-play-effect
game: riftbound
question: >-
  Does a Reflection get the "when you play me" effect, buff and Equipment of the unit that it
  copies?
asked_as:
  - does a copy trigger on play effects
  - does a copy keep buffs or damage
  - does a copy have the same might as the original
  - what does a copy copy
  - does a copy get the buffs, gear or might changes of the original
  - does a copy token trigger the play effect
  - what exactly does a copy take from the unit
answer: No. It has been played before it becomes a copy, and it takes only what is printed.
source:
  name: Riftbound Core Rules, rule 479.1.b.1
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [479.1.b.1, 479.1, 383.4.a]}
tags: [common mistake]
board:
  A:
    hand: [Mirror Image]
    base:
      - {card: Lecturing Yordle, as: yordle, buffs: 1}
      - {card: Dorans Blade, attached_to: yordle}
sequence:
  - do: [A plays Mirror Image on yordle, settle]
    expect:
      Reflection: {might: 2, buffs: 0}
      A: {hand: 0}
