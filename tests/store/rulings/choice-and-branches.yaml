id: choice-and-branches
game: riftbound
question: Two of my units die together. Which one does Zhonya's Hourglass save?
answer: The one you pick.
rules: {edition: "1.4", cites: [373, 355.10.c]}
board:
  A:
    hand: [Singularity]
  B:
    left:
      - Shipyard Skulker as skulker
      - {card: Zhonya's Hourglass, as: hourglass, facedown: true}
    right: [Vanguard Sergeant as sergeant]
sequence:
  - text: One spell deals lethal damage at both battlefields, and the Hourglass is flipped in answer.
    do:
      - A plays Singularity on skulker and sergeant
      - A passes
      - B plays hourglass
    expect:
      hourglass: {at: base}
      game: {chain: 1}
  - text: Its controller saves the unit at the other battlefield.
    choices: [B chooses sergeant]
    do: settle
    expect:
      sergeant: {at: base}
      skulker: {at: trash}
nuances:
  - text: Whichever is picked, only one survives.
    sequence:
      - do: [A plays Singularity on skulker and sergeant, A passes, B plays hourglass, settle]
        expect:
          B: {units: 1}
