id: gear-works-the-turn-it-is-played
game: riftbound
question: Can I use a gear on the turn that I play it, and does it stay afterwards?
asked_as:
  - does gear enter ready or exhausted
  - is gear one use only
  - where is gear played
  - does gear have summoning sickness
  - does gear ready each turn
  - can I activate a gear right after playing it
  - does a gear go to the trash after I use it
answer: >-
  Yes. Gear enters your base ready unless it says otherwise, stays until something removes it, and
  readies each turn.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/8073
  authority: community
rules: {edition: "1.5", cites: [149.1, 315.1.b, 377.3]}
board:
  A:
    hand: [Orb of Regret as orb]
  B:
    left: [{might: 3, as: foe}]
sequence:
  - do: [A plays orb, A activates orb on foe, resolve]
    expect:
      foe: {might: 2}
      orb: {at: base, exhausted: true}
  - do: [A ends the turn, B ends the turn]
    expect:
      orb: {exhausted: false}
