id: singularity-loses-one-target
game: riftbound
question: >-
  One of Singularity's two targets leaves the board in response. Does the other still take 6?
asked_as:
  - does the spell still hit the other target if one is gone
  - one of two targets is removed in response
  - does a spell with two targets still resolve when one is bounced or killed
answer: Yes. The instruction is carried out on whichever targets remain legal.
source:
  name: Riftbound Core Rules, example to rule 359.3.e.8
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
rules: {edition: "1.4", cites: [359.3.e.8]}
tags: [several targets, mistarget, fizzle, partial]
board:
  A:
    hand: [Singularity]
  B:
    hand: [Retreat]
    base: [Vanguard Sergeant as sergeant, {might: 7, as: giant}]
sequence:
  - text: B returns one target to hand.
    do: [A plays Singularity on sergeant and giant, A passes, B plays Retreat on sergeant, resolve]
    expect:
      sergeant: {at: hand}
  - text: The other takes its 6, and no more.
    do: resolve
    expect:
      giant: {damage: 6}
