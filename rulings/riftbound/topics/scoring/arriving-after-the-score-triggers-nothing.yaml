id: arriving-after-the-score-triggers-nothing
game: riftbound
question: >-
  Does a unit's conquer or hold effect trigger if it was not at the battlefield when I scored?
asked_as:
  - does a unit that arrives later get its conquer effect
  - does a unit that died in the combat get its conquer effect
answer: No. It triggers as the battlefield is scored, and only if the unit is there at that moment.
source:
  name: Riftbound Core Rules, rule 383.4.c
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  authority: official
rules: {edition: "1.5", cites: [383.4.c, 383.4.d, 471.1]}
board:
  A:
    base: [Kai'Sa Survivor as kaisa, {might: 2, as: scout}]
sequence:
  - do: [A moves scout to left, settle, A moves kaisa to left, settle]
    expect:
      A: {points: 1, hand: 0}
nuances:
  - text: If she moves in with the other unit, she draws.
    sequence:
      - do: [A moves scout and kaisa to left, settle]
        expect:
          A: {points: 1, hand: 1}
  - text: A unit that dies in the combat misses the conquer, so its Hunt gives no XP.
    board:
      A: {base: [Voracious Gromp as gromp, {might: 6, as: giant}]}
      B: {left: [{might: 5, as: guard}]}
    sequence:
      - choices: [B assigns 5 to gromp]
        do: [A moves gromp and giant to left, settle]
        expect:
          gromp: {at: trash}
          A: {points: 1, xp: 0}
  - text: So does one that Zhonya's Hourglass saves, since it is back in base.
    board:
      A: {base: [Voracious Gromp as gromp, {might: 6, as: giant}, Zhonya's Hourglass]}
      B: {left: [{might: 5, as: guard}]}
    sequence:
      - choices: [B assigns 5 to gromp]
        do: [A moves gromp and giant to left, settle]
        expect:
          gromp: {at: base}
          A: {points: 1, xp: 0}
  - text: A unit played to a battlefield that you held this turn is too late for its hold effect.
    board:
      turn: B
      A: {hand: [Ahri Alluring as ahri], left: [{might: 2, as: scout}]}
    sequence:
      - do: [B ends the turn, A plays ahri to left, settle]
        expect:
          A: {points: 1}
