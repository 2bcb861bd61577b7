id: archive-defender-cannot-intercept
game: grand-archive
question: >-
  An attack with multistrike targets my champion and my interceptor. Can that ally take both hits?
answer: No. It is a target of that attack already, and cannot be one twice.
source: {name: Grand Archive Comprehensive Rules, date: 2026-08-21, authority: official}
rules: {edition: "2026-08-21", cites: [Intercept 1.a, Intercept 1.b, Multistrike 1]}
tags: [multistrike, intercept]
board:
  A:
    field: [{power: 2, life: 2, keywords: multistrike 1, as: duelist}]
  B:
    field: [{life: 5, keywords: intercept, as: guard}]
sequence:
  - do: A attacks B's champion and guard with duelist
  - refused: B intercepts with guard
    because: target
    do: settle
    expect:
      guard: {damage: 2}
      B's champion: {damage: 2}
