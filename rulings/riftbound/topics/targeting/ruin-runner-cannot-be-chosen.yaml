id: ruin-runner-cannot-be-chosen
game: riftbound
question: What can my opponent's spells do to Ruin Runner?
asked_as:
  - what gets around can't be chosen
  - can an untargetable unit be hit
  - can an attack trigger or a play effect target an untargetable unit
  - can I stun or damage a unit that can't be chosen by enemy spells and abilities
answer: They cannot choose it. A spell that affects units without choosing them still works.
source:
  name: Riftbound Core Rules, example to rule 757.1
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
rules: {edition: "1.4", cites: [757.1, 355.5.a]}
tags: [can't be chosen, untargetable, board wipe]
board:
  A:
    hand: [Vengeance, The Ruination]
    base: [{might: 1}]
  B:
    base: [Ruin Runner as runner]
sequence:
  - text: Vengeance cannot target it, but The Ruination kills it.
    refused: A plays Vengeance on runner
    because: target
    do: [A plays The Ruination, resolve]
    expect:
      runner: {at: trash}
nuances:
  - text: Its controller's own spells can choose it.
    board:
      A:
        hand: [Feral Strength]
        base: [Ruin Runner as runner]
    sequence:
      - do: [A plays Feral Strength on runner, resolve]
        expect:
          runner: {might: 7}
