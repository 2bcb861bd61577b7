id: repeat-with-new-choices
game: riftbound
question: When I repeat Rocket Barrage, must I use the same mode and target?
asked_as:
  - can repeat choose a different target
  - does the repeated spell have to hit the same unit
  - can I pick another mode with repeat
  - can the repeat pick a different target
  - can a repeated spell target the same unit twice
answer: No. Each execution has its own choices, all made as you play the spell.
source:
  name: Riftbound Core Rules, example to rule 820.2.a
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
restates: c7ab7867f8a64715
rules: {edition: "1.4", cites: [820.2.a]}
tags: [repeat, mode, choose one, target]
board:
  A:
    hand: [Rocket Barrage as barrage]
  B:
    base: [{might: 9, as: giant}, Iron Ballista as ballista, Seal of Rage as seal]
sequence:
  - text: A picks damage for the first execution, and a gear for the second.
    do: [A plays barrage on giant then ballista with repeat and damage and kill, resolve]
    expect:
      giant: {damage: 4}
      ballista: {at: trash}
nuances:
  - text: You can aim the same mode at the same unit twice.
    sequence:
      - do: [A plays barrage on giant then giant with repeat and damage and damage, resolve]
        expect:
          giant: {damage: 8}
  - text: You can kill two different gear, in the order that you name them.
    sequence:
      - do: [A plays barrage on seal then ballista with repeat and kill and kill, resolve]
        expect:
          B: {gear: 0}
  - text: You decide on Repeat and pay for it as you play the spell, before anybody can respond.
    board:
      A:
        hand: [Blood Rush]
        base: [{might: 2, as: one}, {might: 3, as: two}]
        runes: [fury, fury]
    sequence:
      - do: A plays Blood Rush on one then two with repeat
        expect:
          A: {ready_runes: 0}
          game: {chain: 1}
          events: {target_chosen: 2}
