id: accelerate-changes-no-timing
game: riftbound
question: Does Accelerate let me play a unit in a showdown?
asked_as:
  - is accelerate reaction speed
  - can I accelerate my chosen champion
answer: >-
  No. It is only an optional additional cost that has the unit enter ready. You can pay it whenever
  you play the unit, from the Champion Zone too.
source:
  name: Riftbound Core Rules, rule 805.2
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [805, 805.2, 108.3.d]}
board:
  A:
    champion: Kaisa Survivor as kaisa
    base: [{might: 2, as: scout}]
sequence:
  - do: A moves scout to left
  - refused: A plays kaisa with accelerate
    because: timing
  - do: [settle, A plays kaisa with accelerate]
    expect:
      kaisa: {at: base, exhausted: false}
