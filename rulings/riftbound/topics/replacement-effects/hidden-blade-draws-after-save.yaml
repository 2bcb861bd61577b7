id: hidden-blade-draws-after-save
game: riftbound
question: Zhonya's Hourglass saves my unit from Hidden Blade. Do I still draw 2?
asked_as:
  - does the controller draw if the unit is saved from Hidden Blade
answer: Yes. The target was legal, and the draw does not ask whether it really died.
source:
  name: Riftbound Core Rules, example to rule 359.3.e.14.b
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
restates: [522a421df3880dd5, c8e56b9bd9344612]
rules: {edition: "1.4", cites: [359.3.e.14.b]}
tags: [linked instructions, replacement effect, save, draw, common mistake]
board:
  A:
    hand: [Hidden Blade]
  B:
    base: [Zhonya's Hourglass as hourglass]
    left: [{might: 3, as: guard}]
sequence:
  - text: The death is replaced, and the unit's controller draws anyway.
    do: [A plays Hidden Blade on guard, resolve]
    expect:
      guard: {at: base}
      hourglass: {at: trash}
      B: {hand: 2}
