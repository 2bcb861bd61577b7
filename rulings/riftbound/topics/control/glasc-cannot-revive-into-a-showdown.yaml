id: glasc-cannot-revive-into-a-showdown
game: riftbound
question: >-
  Glasc Mixologist is killed while taking an empty battlefield. Can his Deathknell play the unit
  there?
asked_as:
  - can I play a unit to a battlefield that I am contesting but do not control yet
answer: >-
  No. You did not control that battlefield yet, so the unit must go to your base or to one that you
  do control.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/9314
  authority: community
rules: {edition: "1.5", cites: [355.2, 190.4]}
board:
  A:
    base: [Glasc Mixologist as glasc]
    right: [{might: 1, as: guard}]
    trash: [Shipyard Skulker as skulker]
  B:
    hand: [Hidden Blade as blade]
sequence:
  - choices: A accepts for glasc
    do: [A moves glasc to left, A passes, B plays blade on glasc, resolve]
  - refused: A chooses left
    because: choice
  - choices: A chooses base
    do: settle
    expect:
      skulker: {at: base}
      left: {controller: none}
      A: {points: 0}
