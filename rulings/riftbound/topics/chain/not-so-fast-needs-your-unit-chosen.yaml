id: not-so-fast-needs-your-unit-chosen
game: riftbound
question: >-
  Can Not So Fast counter a spell that chooses only my opponent's own unit, or one that chooses
  nothing?
asked_as:
  - can Not So Fast counter this spell
  - can Not So Fast counter an ability or a battlefield trigger that targets my unit
  - does Not So Fast work on an effect that does not choose
answer: No. The spell or ability must target a unit or gear of yours.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/8559
  authority: community
rules: {edition: "1.5", cites: [355.9.b, 355.10.d, 740.1]}
tags: [Riposte, Cull the Weak, area damage, common mistake]
board:
  A:
    hand: [Discipline, Cull the Weak]
    base: [{might: 5, as: own}, Yasuo Remorseful as yasuo]
  B:
    hand: [Not So Fast]
    left: [{might: 5, as: guard}]
sequence:
  - do: [A plays Discipline on own, A passes]
  - refused: B plays Not So Fast on Discipline
    because: target
    do: [resolve, A plays Cull the Weak, A passes]
  - refused: B plays Not So Fast on Cull the Weak
    because: target
nuances:
  - text: It can counter a trigger that targets your unit.
    sequence:
      - do: [A moves yasuo to left, A passes, B plays Not So Fast on yasuo, resolve]
        expect:
          guard: {damage: 0}
          game: {chain: 0}
