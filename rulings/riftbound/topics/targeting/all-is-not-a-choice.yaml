id: all-is-not-a-choice
game: riftbound
question: Does The Ruination choose the units that it kills? Do I owe Deflect for them?
asked_as:
  - does an effect on all units target
  - do I pay deflect for area damage
  - do board wipes hit units that cannot be chosen
  - do I pay deflect when a spell targets a battlefield and not the unit
  - does an effect on all enemy units hit an untargetable unit
answer: No. An effect that hits everything of a kind chooses nothing, so Deflect adds no cost.
source:
  name: Riftbound Core Rules, example to rule 355.5.a
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
restates: "0848297790153735"
rules: {edition: "1.4", cites: [355.5.a]}
tags: [target, choose, deflect, board wipe, kill all]
board:
  A:
    runes: [{card: order, count: 9}]
    hand: [The Ruination]
  B:
    base: [Volibear Furious as volibear]
sequence:
  - text: A recycles just the 3 runes of the printed cost, despite Volibear's Deflect 2.
    do: [A plays The Ruination, resolve]
    expect:
      A: {runes: 6}
      volibear: {at: trash}
      events: {target_chosen: 0}
nuances:
  - text: A spell that says "a unit", as Rune Prison does, chooses one, and pays for its Deflect.
    board:
      A:
        runes: [{card: calm, count: 9}]
        hand: [Rune Prison]
      B:
        base: [Volibear Furious as volibear]
    sequence:
      - do: A plays Rune Prison on volibear
        expect:
          A: {runes: 6}
          events: {target_chosen: 1}
