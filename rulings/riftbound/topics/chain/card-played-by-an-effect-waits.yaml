id: card-played-by-an-effect-waits
game: riftbound
question: >-
  The Harrowing has me play a unit. Does that happen while the spell is still resolving, and what if
  I can't?
asked_as:
  - when does a card played by another effect resolve
  - can I respond to a spell that was played by an ability
  - can I act between a spell resolving and the unit that it plays entering
  - does the spell finish resolving before the unit it plays comes in
answer: >-
  The unit goes on the chain as a pending item, and the spell finishes first. Then you make its
  choices and pay, and it enters with no chance to react. If you can't finish, it goes back where it
  was.
source:
  name: Riftbound Origins FAQ
  url: https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/
  date: 2025-10-16
  authority: official
restates: cf24b017ac0a82a1
rules: {edition: "1.4", cites: [354.2, 354.3, 337.1, 337.2, 358.5]}
tags: [pending, finalize, play from trash, during resolution]
board:
  A:
    hand: [The Harrowing as harrowing]
    trash: [Lecturing Yordle as yordle, Cruel Patron as patron]
sequence:
  - text: >-
      By the time anybody has priority, the spell is done and the unit is in play. Only its trigger
      can be answered.
    do: [A plays harrowing on yordle, resolve]
    expect:
      harrowing: {at: trash}
      yordle: {at: base}
      game: {chain: [yordle]}
      A: {hand: 0}
nuances:
  - text: Cruel Patron, with no friendly unit to kill, returns to the trash.
    sequence:
      - do: [A plays harrowing on patron, resolve]
        expect:
          patron: {at: trash}
          game: {chain: 0}
          events: {unit_entered: 0}
  - text: >-
      Arcane Shift deals its damage before the unit that it replays is back, so that unit's trigger
      comes last.
    board:
      A:
        hand: [Arcane Shift as shift]
        base: [Lecturing Yordle as yordle]
      B:
        left: [{might: 4, as: guard}]
    sequence:
      - do: [A plays shift on yordle and guard, resolve]
        expect:
          guard: {damage: 3}
          shift: {at: banishment}
          game: {chain: [yordle]}
