id: magic-steps-of-combat
game: magic
question: What are the steps of the combat phase?
answer: >-
  Beginning of combat, declare attackers, declare blockers, combat damage and end of combat, in that
  order.
source: {name: "Draftsim, Attacking in Magic", date: 2024-02-28, authority: community}
rules: {edition: "2024-11-08", cites: [506.1, 508.8, 510.4]}
tags: [combat phase, steps, skip]
board:
  step: beginning of combat
  A:
    battlefield: [2/2 as bear, 2/2 with first strike as knight]
sequence:
  - text: Attackers follow the beginning of combat.
    do: [A passes, B passes, A attacks with bear]
    expect:
      game: {step: declare attackers}
  - text: Blockers are third.
    do: [A passes, B passes, B blocks nothing]
    expect:
      game: {step: declare blockers}
  - text: Damage is fourth.
    do: [A passes, B passes]
    expect:
      game: {step: combat damage}
  - text: The end of combat is fifth.
    do: [A passes, B passes]
    expect:
      game: {step: end of combat}
nuances:
  - text: Every combat has all five steps.
    sequence:
      - do: [A attacks with nothing, A passes, B passes]
        expect:
          game: {step: declare blockers}
    correction:
      answer: With no attackers, the declare blockers and combat damage steps are skipped.
      sequence:
        - do: [A attacks with nothing, A passes, B passes]
          expect:
            game: {step: end of combat}
            events: {step_skipped: 2}
  - text: First strike or double strike in the combat adds a second damage step.
    sequence:
      - do: [A attacks with bear and knight, settle]
        expect:
          events: {damage_step_began: 2}
