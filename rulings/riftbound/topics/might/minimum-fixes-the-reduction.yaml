id: minimum-fixes-the-reduction
game: riftbound
question: >-
  Smoke Screen takes my 2-Might unit down to its minimum of 1. If I then give it +2, does the rest
  of the -4 apply?
asked_as:
  - how does to a minimum of 1 work with a later pump
  - does the leftover reduction apply when the unit grows
  - what is snapshotting
  - how does to a minimum of 1 work with later might changes
  - does a shrink snapshot
  - I pump my unit after it was shrunk to 1, what is its might
answer: No. The reduction was fixed at -1 as it resolved, so the unit goes up to 3.
source:
  name: Riftbound Core Rules, example to rule 477.3.b
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
rules: {edition: "1.4", cites: [477.3.b]}
tags: [snapshot, minimum, might reduction, increase to, common mistake]
board:
  A:
    hand: [Smoke Screen, Feral Strength]
    base: [{might: 2, as: scout}]
sequence:
  - text: Smoke Screen can take off only 1.
    do: [A plays Smoke Screen on scout, resolve]
    expect:
      scout: {might: 1}
  - text: The later bonus counts in full.
    do: [A plays Feral Strength on scout, resolve]
    expect:
      scout: {might: 3}
nuances:
  - text: >-
      A spell that increases Might to a number is fixed the same way, and later changes add to it.
    board:
      A:
        hand: [Convergent Mutation, Feral Strength]
        base: [{might: 2, as: scout}, {might: 5, as: brute}]
    sequence:
      - do: [A plays Convergent Mutation on scout and brute, resolve]
        expect:
          scout: {might: 5}
      - do: [A plays Feral Strength on scout, resolve]
        expect:
          scout: {might: 7}
  - A passive ability with such a limit is never fixed. It is worked out afresh as things change.
