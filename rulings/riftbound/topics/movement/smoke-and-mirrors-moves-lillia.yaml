id: smoke-and-mirrors-moves-lillia
game: riftbound
question: >-
  Smoke and Mirrors swaps Lillia, Fae Fawn with a Sprite. Does she make another Sprite, and where?
answer: Yes, at the place that she left. A swap is a move.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/9408
  authority: community
rules: {edition: "1.5", cites: [448.1, 359.3.f.3]}
board:
  A:
    hand: [Smoke and Mirrors as smoke]
    left: [Lillia Fae Fawn as lillia]
    base: [Sprite as sprite]
sequence:
  - do: [A plays smoke on lillia and sprite, settle]
    expect:
      lillia: {at: base}
      sprite: {at: left}
      new Sprite: {at: left}
      A: {units: 3}
