id: shrinking-is-not-damage
game: riftbound
question: With Imperial Decree in effect, does Stupefy kill the unit that it shrinks?
asked_as:
  - does minus might count as damage
  - does reducing might trigger when a unit takes damage
  - can damage prevention stop minus might
  - does bonus damage increase a might reduction
  - does reducing might count as damage
answer: No. Lowering Might deals no damage.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/7439
  authority: community
rules: {edition: "1.5", cites: [418.1.b, 479.4]}
board:
  A:
    hand: [Imperial Decree, Stupefy, Flurry of Blades]
  B:
    left: [{might: 5, as: foe}]
sequence:
  - do: [A plays Imperial Decree, resolve, A plays Stupefy on foe, settle]
    expect:
      foe: {at: left, might: 4}
  - do: [A plays Flurry of Blades, settle]
    expect:
      foe: {at: trash}
