id: one-off-effects-miss-later-units
game: riftbound
question: Does Grand Strategem give its +5 to units that I play afterwards?
asked_as:
  - does a this turn effect on all units apply to units played later
  - does an area debuff affect units that arrive afterwards
  - is give all units an aura
  - does a this turn effect on all units apply to a unit played later
  - is a unit that arrives afterwards affected
answer: No. "Give" affects only the units that are there as it resolves.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/9233
  authority: community
rules: {edition: "1.5", cites: [479.4, 355.5.a]}
tags: [Thousand-Tailed Watcher, Decisive Strike, common mistake]
board:
  A:
    hand: [Grand Strategem, Vanguard Sergeant as sergeant]
    base: [{might: 2, as: early}]
sequence:
  - do: [A plays Grand Strategem, resolve, A plays sergeant]
    expect:
      early: {might: 7}
      sergeant: {might: 4}
