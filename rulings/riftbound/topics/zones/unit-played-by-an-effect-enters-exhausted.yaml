id: unit-played-by-an-effect-enters-exhausted
game: riftbound
question: Does the unit that Glasc Mixologist brings back enter ready?
asked_as:
  - do units played from the trash enter ready
  - does a unit played for free enter exhausted
  - does a blinked unit come back ready or exhausted
answer: No. A unit enters exhausted however it is played, unless something says otherwise.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/10696
  authority: community
rules: {edition: "1.5", cites: [143.4, 420.3.b]}
board:
  A:
    hand: [Vengeance]
    base: [Glasc Mixologist as glasc]
    trash: [Daring Poro as poro]
sequence:
  - choices: [A accepts for glasc]
    do: [A plays Vengeance on glasc, settle]
    expect:
      poro: {at: base, exhausted: true}
