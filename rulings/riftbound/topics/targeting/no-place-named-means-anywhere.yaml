id: no-place-named-means-anywhere
game: riftbound
question: Can Ruined Rex's Deathknell hit a unit at another battlefield, or in a base?
asked_as:
  - can an effect that says a unit hit the base
  - does a deathknell have to target where the unit died
  - can I stun, damage or kill a unit in the enemy base
  - can a play effect target a unit at any battlefield
answer: Yes. An effect that names no place can target a unit anywhere on the board.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/9612
  authority: community
rules: {edition: "1.5", cites: [355.9.a.1, 808.1.d]}
board:
  A:
    hand: [Vengeance]
    base: [{might: 4, as: own}]
  B:
    left: [Ruined Rex as rex]
sequence:
  - do: [A plays Vengeance on rex, settle]
    expect:
      own: {at: trash}
