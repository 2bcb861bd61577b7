id: a-battlefield-means-any-battlefield
game: riftbound
question: Can an effect for "a unit at a battlefield" choose one at any battlefield?
asked_as:
  - does at a battlefield mean the same battlefield as my unit
  - do I need a unit at a battlefield to target something there
answer: >-
  Yes. Unless it says "here" or is played from facedown, it does not matter where its source, your
  units or the showdown are.
source:
  name: Riftbound Core Rules, rule 355.9
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  authority: official
rules: {edition: "1.5", cites: [355.9, 811.1.d.2]}
board:
  A:
    hand: [Riptide Rex as rex]
    left: [{might: 2, as: scout}, {card: Hidden Blade, facedown: true}]
  B:
    right: [{might: 3, as: guard}]
sequence:
  - do: [A plays rex to left on guard, settle]
    expect:
      rex: {at: left}
      guard: {at: trash}
nuances:
  - text: It works from your base too.
    sequence:
      - do: [A plays rex to base on guard, settle]
        expect:
          guard: {at: trash}
  - text: A spell played from facedown is tied to the battlefield where it was hidden.
    sequence:
      - refused: A plays Hidden Blade on guard
        because: target
  - text: An effect that says "here" is tied to where its source is.
    board:
      A: {base: [Crackshot Corsair as corsair]}
      B: {left: [{might: 4, as: near}], right: [{might: 4, as: far}]}
    sequence:
      - do: [A moves corsair to left, resolve]
        expect:
          near: {damage: 1}
          far: {damage: 0}
