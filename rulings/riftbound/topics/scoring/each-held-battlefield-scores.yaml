id: each-held-battlefield-scores
game: riftbound
question: I start my turn in control of both battlefields. Do I get two points?
asked_as:
  - is holding optional
  - how many points can I score in a turn
  - can an exhausted unit or a token hold
answer: >-
  Yes. You hold each battlefield that you control in your own Beginning Phase, and cannot decline.
  You hold nothing on your opponent's turn.
source:
  name: Riftbound Core Rules, rule 315.2.b.2
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [315.2.b.2, 471.2, 472]}
board:
  A:
    left: [{might: 2, exhausted: true, stunned: true}]
    right: [Recruit]
sequence:
  - text: Nothing is held as A's turn ends or B's begins.
    do: A ends the turn
    expect:
      A: {points: 0}
      left: {controller: A}
  - do: B ends the turn
    expect:
      A: {points: 2}
      events: {battlefield_held: 2}
nuances:
  - text: Conquering both battlefields in one turn gives two points too, and a token can do it.
    board:
      A:
        base: [{might: 2, as: scout}, Recruit]
    sequence:
      - do: [A moves scout to left, settle, A moves Recruit to right, settle]
        expect:
          A: {points: 2}
          events: {battlefield_conquered: 2}
  - text: So does holding one and conquering the other.
    board:
      turn: B
      A:
        base: [{might: 2, as: scout}]
        right: [{might: 2}]
    sequence:
      - do: [B ends the turn, A moves scout to left, settle]
        expect:
          A: {points: 2}
