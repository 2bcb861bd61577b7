id: deathknell-of-a-stolen-unit
game: riftbound
question: I take Ferrous Forerunner with Hostile Takeover, and it dies. Who gets the Mechs?
asked_as:
  - who gets the deathknell of a stolen unit
  - whose trash does a stolen unit go to
  - does the owner or the controller get the death trigger
  - who benefits when a unit I took control of dies
answer: You do, since you controlled it as it died. The card still goes to its owner's trash.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/7113
  authority: community
rules: {edition: "1.5", cites: [808.1.d.3, 056, 479.2.a]}
board:
  A:
    hand: [Hostile Takeover as takeover, Vengeance]
  B:
    left: [Ferrous Forerunner as forerunner]
sequence:
  - do: [A plays takeover on forerunner, settle, A plays Vengeance on forerunner, settle]
    expect:
      A: {units: 2}
      B: {units: 0, trash: 1}
