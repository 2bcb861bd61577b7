id: uncorrected
game: riftbound
question: Is the bigger of two doomed units always the one that is rescued?
answer: Yes. The Sergeant survives.
board:
  A:
    hand: [Singularity]
  B:
    base: [Zhonya's Hourglass]
    left: [Shipyard Skulker as skulker, Vanguard Sergeant as sergeant]
sequence:
  - do: [A plays Singularity on skulker and sergeant, settle]
    expect:
      sergeant: {at: base}
