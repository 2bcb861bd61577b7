id: star-crossed-with-one-target-left
game: riftbound
question: >-
  One of Star-Crossed's two targets leaves the board in response. Is the other still returned?
answer: Yes. It needs both to be played, but on resolution it returns whichever is left.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/10094
  authority: community
rules: {edition: "1.5", cites: [359.3.e.8, 355.8]}
tags: [partial, fizzle]
board:
  A:
    hand: [Star-Crossed]
    left: [{might: 2, as: own}]
  B:
    hand: [Gust, Retreat]
    base: [{might: 6, as: foe}]
sequence:
  - do: [A plays Star-Crossed on own and foe, A passes, B plays Gust on own, resolve]
    expect:
      own: {at: hand}
      foe: {at: base}
  - do: resolve
    expect:
      foe: {at: hand}
nuances:
  - text: If it is the enemy unit that leaves, your own is still returned.
    sequence:
      - do: [A plays Star-Crossed on own and foe, A passes, B plays Retreat on foe, settle]
        expect:
          own: {at: hand}
