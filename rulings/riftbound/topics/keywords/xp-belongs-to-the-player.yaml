id: xp-belongs-to-the-player
game: riftbound
question: Do I lose XP when my Hunt unit dies or the turn ends?
asked_as:
  - is there a maximum amount of xp
  - does xp belong to a unit
  - is xp shared in 2v2
  - do I gain xp for conquering
answer: No. XP is the player's, and stays until it is spent. It has no maximum, and is not points.
source:
  name: Riftbound Core Rules, rule 728
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [728, 730.1, 823]}
board:
  A:
    xp: 30
    hand: [Vengeance]
    base: [Gemhand Hunter as hunter]
sequence:
  - do: [A moves hunter to left, settle]
    expect:
      A: {xp: 31, points: 1}
  - do: [A plays Vengeance on hunter, settle, A ends the turn, B ends the turn]
    expect:
      hunter: {at: trash}
      A: {xp: 31, points: 1}
nuances:
  - text: XP comes only from cards. Killing a unit and conquering give none by themselves.
    board:
      A:
        base: [{might: 3, as: raider}]
      B:
        left: [{might: 1}]
    sequence:
      - do: [A moves raider to left, settle]
        expect:
          A: {xp: 0, points: 1}
  - text: Teammates do not share it.
    board:
      mode: 2v2
      A:
        base: [Gemhand Hunter as hunter]
    sequence:
      - do: [A moves hunter to left, settle]
        expect:
          A: {xp: 1}
          C: {xp: 0, points: 1}
