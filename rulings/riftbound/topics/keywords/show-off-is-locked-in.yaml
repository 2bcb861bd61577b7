id: show-off-is-locked-in
game: riftbound
question: >-
  The unit that I showed off for Primordial Roar is returned to my hand in response. Does the Roar
  still deal damage?
asked_as:
  - what if the card I showed off leaves before the spell resolves
  - does changing the might of a shown off unit change the damage
  - can I discard the card I revealed for show off
answer: >-
  Yes. What you show off is noted as you play the card, and nothing that happens to it later
  matters.
source:
  name: "Core Rules: Radiance Patch Notes"
  url: https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [832.1.d.1]}
tags: [Show Off, snapshot]
board:
  A:
    hand: [Primordial Roar as roar, Discipline]
    base: [Vanguard Sergeant as sergeant]
  B:
    hand: [Star-Crossed]
    base: [{might: 9, as: giant}, {might: 1, as: pawn}]
sequence:
  - do:
      - A plays roar on giant showing off sergeant
      - A passes
      - B plays Star-Crossed on pawn and sergeant
      - settle
    expect:
      sergeant: {at: hand}
      giant: {damage: 4}
nuances:
  - text: Raising its Might in response adds nothing.
    sequence:
      - do: [A plays roar on giant showing off sergeant, A plays Discipline on sergeant, settle]
        expect:
          sergeant: {might: 6}
          giant: {damage: 4}
  - text: A unit that you revealed from your hand still counts after you discard it.
    board:
      A:
        hand: [Primordial Roar as roar, Lunar Boon, Vanguard Sergeant as sergeant]
      B:
        base: [{might: 9, as: giant}]
    sequence:
      - do: [A plays roar on giant showing off sergeant, A plays Lunar Boon, settle]
        expect:
          sergeant: {at: trash}
          giant: {damage: 4}
