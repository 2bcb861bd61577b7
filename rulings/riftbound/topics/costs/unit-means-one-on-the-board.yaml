id: unit-means-one-on-the-board
game: riftbound
question: Can Rumble, Hotheaded recycle a unit from my hand or trash to pay for his ability?
asked_as:
  - does a friendly unit include cards in hand
  - does unit mean only units in play
  - do units in the trash count as units I control
  - does friendly unit include cards in my hand, deck or trash
answer: No. "A unit" means one on the board unless the text names another zone.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/9383
  authority: community
rules: {edition: "1.5", cites: [355.9.a.1, 383.3.b]}
board:
  A:
    hand: [Vanguard Sergeant as sergeant]
    base: [Rumble Hotheaded as rumble]
    trash: [Mega-Mech as mech, Daring Poro]
sequence:
  - do: [A moves rumble to left, settle]
    expect:
      mech: {at: trash}
      sergeant: {at: hand}
nuances:
  - text: A unit in your base will do.
    board:
      A:
        base: [Rumble Hotheaded as rumble, Vanguard Sergeant as sergeant]
        trash: [Mega-Mech as mech]
    sequence:
      - choices: [A accepts for rumble, A chooses base]
        do: [A moves rumble to left, settle]
        expect:
          mech: {at: base}
          sergeant: {at: deck}
