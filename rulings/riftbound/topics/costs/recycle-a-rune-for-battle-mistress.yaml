id: recycle-a-rune-for-battle-mistress
game: riftbound
question: Can I recycle a rune with nothing to pay for, just to trigger Battle Mistress?
asked_as:
  - can I recycle or tap runes just to float power without spending it
answer: >-
  Yes. A rune's ability can be used by itself. Its Power waits in your pool, and is lost if you do
  not spend it.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/404
  authority: community
rules: {edition: "1.5", cites: [164.2.b, 166.2]}
board:
  A:
    legend: Battle Mistress as sivir
    runes: [{card: body, count: 3}]
sequence:
  - choices: A accepts for sivir
    do: [A activates Body Rune with power, settle]
    expect:
      A: {runes: 2, gear: 1}
      sivir: {exhausted: true}
