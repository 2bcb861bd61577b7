id: picking-is-not-choosing
game: riftbound
question: I pick Irelia, Fervent to show off for Primordial Roar. Have I chosen her?
asked_as:
  - what is the difference between pick and choose
  - does pick target
  - does show off target
answer: >-
  No. "Pick" is the word for a choice that does not target, so nothing triggers on her being chosen.
source:
  name: "Core Rules: Radiance Patch Notes"
  url: https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [355.7, 832.1.c]}
tags: [pick, choose, Show Off]
board:
  A:
    hand: [Primordial Roar as roar, Discipline]
    base: [Irelia Fervent as irelia]
  B:
    base: [{might: 9, as: giant}]
sequence:
  - do: [A plays roar on giant showing off irelia, settle]
    expect:
      giant: {damage: 4}
      irelia: {might: 4}
nuances:
  - text: A spell that targets her does choose her.
    sequence:
      - do: [A plays Discipline on irelia, settle]
        expect:
          irelia: {might: 7}
