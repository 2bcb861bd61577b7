id: floating-resources-last-the-turn
game: riftbound
question: How long does Energy or Power that I have added and not spent last?
asked_as:
  - can I float energy
  - does floating power carry over to the next turn
  - when does the rune pool empty
  - does floated energy last through a showdown
  - can I tap runes before they are readied to get extra energy
  - does floating energy carry over to my opponent's turn
  - can I tap runes and keep the energy for later in the turn
  - does floated power stay after the showdown
answer: >-
  Until the turn ends. It survives chains, showdowns and combats, but what you add at the start of
  your turn is lost as your Main Phase begins.
source:
  name: Riftbound Core Rules, rule 167
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [167, 166.2]}
board:
  A:
    runes: [fury, fury]
    base: [{might: 3, as: attacker}]
  B:
    left: [{might: 1}]
sequence:
  - do: [A activates fury for energy, A moves attacker to left, settle]
    expect:
      A: {energy: 1}
  - do: A ends the turn
    expect:
      A: {energy: 0}
nuances:
  - text: Energy that you add in your Beginning Phase is gone by your Main Phase.
    board:
      turn: B
      A:
        runes: [fury]
        base: [Sprite]
    sequence:
      - do: [B ends the turn, A activates fury for energy]
        expect:
          A: {energy: 1}
      - do: settle
        expect:
          A: {energy: 0}
          game: {turn: A}
