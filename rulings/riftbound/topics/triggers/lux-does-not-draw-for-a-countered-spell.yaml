id: lux-does-not-draw-for-a-countered-spell
game: riftbound
question: My Falling Comet is countered. Does Lux's legend, Lady of Luminosity, draw?
asked_as:
  - does when you play a spell trigger for a countered spell
answer: No. Her trigger waits for the spell to resolve.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/11559
  authority: community
rules: {edition: "1.5", cites: [420.4.a.1, 359.3.e.10]}
board:
  A:
    legend: Lady of Luminosity - Starter
    hand: [Falling Comet as comet]
  B:
    hand: [Wind Wall as wall, Flash]
    left: [{might: 4, as: foe}]
sequence:
  - do: [A plays comet on foe, A passes, B plays wall on comet, settle]
    expect:
      A: {hand: 0}
      foe: {at: left}
nuances:
  - text: If it resolves and only misses, she does.
    sequence:
      - do: [A plays comet on foe, A passes, B plays Flash on foe, settle]
        expect:
          A: {hand: 1}
          foe: {at: base}
