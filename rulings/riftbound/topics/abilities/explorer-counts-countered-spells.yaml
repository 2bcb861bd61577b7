id: explorer-counts-countered-spells
game: riftbound
question: >-
  One of my two spells on enemy units was countered. Can I still use Ezreal's legend, Prodigal
  Explorer?
asked_as:
  - does a countered spell count as choosing for the Ezreal legend draw
answer: Yes. You chose its target as you played it, and the counter does not undo that.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/8979
  authority: community
rules: {edition: "1.5", cites: [355.5, 377.2.b]}
board:
  A:
    legend: Prodigal Explorer as ezreal
    hand: [Cleave as first, Cleave as second]
  B:
    hand: [Wind Wall as wall]
    base: [{might: 3, as: foe}]
sequence:
  - do: [A plays first on foe, A passes, B plays wall on first, settle]
    expect:
      foe: {assault: 0}
  - refused: A activates ezreal
    because: forbidden
    do: [A plays second on foe, resolve, A activates ezreal, settle]
    expect:
      A: {hand: 1}
