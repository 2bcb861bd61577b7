id: countered-spell-does-nothing
game: riftbound
question: My Wages of Pain is countered. Do I still get the Gold?
asked_as:
  - do I still draw if my spell is countered
  - does any part of a countered spell happen
  - does a counter stop the whole spell or only the part that targets
answer: No. A countered spell does nothing at all, unlike one that has only lost its target.
source: {name: RiftJudge FAQ, authority: community}
rules: {edition: "1.4", cites: [425]}
board:
  A:
    hand: [Wages of Pain as wages]
  B:
    hand: [Wind Wall]
    left: [{might: 5, as: guard}]
sequence:
  - do: [A plays wages on guard, A passes, B plays Wind Wall on wages, settle]
    expect:
      wages: {at: trash}
      guard: {damage: 0}
      A: {gear: 0}
nuances:
  - text: Left alone, it deals its damage and makes the Gold.
    sequence:
      - do: [A plays wages on guard, settle]
        expect:
          guard: {damage: 3}
          A: {gear: 1}
