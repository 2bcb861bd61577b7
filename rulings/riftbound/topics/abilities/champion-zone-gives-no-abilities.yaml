id: champion-zone-gives-no-abilities
game: riftbound
question: Does Annie, Fiery give Bonus Damage while she waits in my Champion Zone?
asked_as:
  - is a passive active from the champion zone
  - does my champion's ability work before I play it
answer: No. A unit's passive works only on the board, so you must play her first.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/7216
  authority: community
rules: {edition: "1.5", cites: [365.1, 108.3.d]}
board:
  A:
    champion: Annie Fiery as annie
    hand: [Incinerate as first, Incinerate as second]
  B:
    left: [{might: 9, as: one}, {might: 9, as: two}]
sequence:
  - do: [A plays first on one, resolve]
    expect:
      one: {damage: 2}
  - do: [A plays annie, A plays second on two, resolve]
    expect:
      two: {damage: 3}
