id: karthus-returns-too-late
game: riftbound
question: >-
  Glasc Mixologist and Watchful Sentry die together, and Glasc brings back Karthus, Eternal. Does
  the Sentry's Deathknell happen twice?
asked_as:
  - is a deathknell doubled if Karthus enters after the unit died
answer: No. How often it triggers was settled when the Sentry died.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/9606
  authority: community
rules: {edition: "1.5", cites: [808.1.d.2, 383.2.c]}
board:
  A:
    hand: [The Ruination as ruination]
    base: [Glasc Mixologist as glasc, Watchful Sentry as sentry]
    trash: [Karthus Eternal as karthus]
sequence:
  - choices: [A accepts for glasc, A chooses karthus]
    do: [A plays ruination, settle]
    expect:
      karthus: {at: base}
      A: {hand: 1}
nuances:
  - text: Had Karthus been on the board, it would.
    board:
      A:
        hand: [Vengeance]
        base: [Karthus Eternal, Watchful Sentry as sentry]
    sequence:
      - do: [A plays Vengeance on sentry, settle]
        expect:
          A: {hand: 2}
