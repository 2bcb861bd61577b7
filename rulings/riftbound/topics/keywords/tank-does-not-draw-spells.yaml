id: tank-does-not-draw-spells
game: riftbound
question: Must a spell or an attack trigger target my unit with Tank?
asked_as:
  - does tank protect from spells
  - does tank redirect abilities
  - can I target another unit when there is a tank
  - does tank work when attacking
  - can a tank played in response take the hit
  - does tank apply to spell or ability damage
answer: >-
  No. Tank affects only how combat damage is assigned. A Tank that arrives in response does not take
  over as the target either.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/4134
  authority: community
rules: {edition: "1.5", cites: [815, 355.15]}
tags: [common mistake]
board:
  A:
    base: [Crackshot Corsair as corsair]
  B:
    hand: [Shen Kinkou as shen]
    left: [{might: 2, as: guard}]
sequence:
  - do: [A moves corsair to left, A passes, B plays shen to left, resolve]
    expect:
      guard: {damage: 1}
      shen: {damage: 0}
  - text: Combat damage must go to Shen first.
    refused: A assigns 1 to guard and 2 to shen
    because: choice
    do: settle
    expect:
      guard: {at: left}
nuances:
  - text: With the Tank there from the start, a spell or a trigger can still choose another unit.
    board:
      A:
        hand: [Incinerate]
        base: [Crackshot Corsair as corsair]
      B:
        left: [Sunlit Guardian as tank, {might: 5, as: guard}]
    sequence:
      - choices: [A chooses guard for corsair]
        do: [A plays Incinerate on guard, resolve, A moves corsair to left, resolve]
        expect:
          guard: {damage: 3}
          tank: {damage: 0}
