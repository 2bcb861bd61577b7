id: clearing-the-defenders-conquers
game: riftbound
question: My attacker kills every defender and survives. What happens next?
asked_as:
  - do my attackers go back to base after winning
  - do I conquer when I win a combat
answer: >-
  You win the combat, take control of the battlefield and conquer it, unless you have already scored
  it this turn. Your attackers stay there.
source:
  name: Riftbound Core Rules, rule 468.5.d
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [468.3.a, 468.5, 468.5.d]}
board:
  A:
    base: [{might: 4, as: raider}]
  B:
    left: [{might: 2, as: guard}]
sequence:
  - do: [A moves raider to left, settle]
    expect:
      guard: {at: trash}
      raider: {at: left}
      left: {controller: A}
      A: {points: 1}
      events: {combat_won: 1, unit_recalled: 0}
nuances:
  - text: Nothing makes you attack. You can end the turn with your units ready in base.
    sequence:
      - do: A ends the turn
        expect:
          raider: {at: base, exhausted: false}
          game: {turn: B}
