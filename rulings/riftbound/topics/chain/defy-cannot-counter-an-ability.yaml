id: defy-cannot-counter-an-ability
game: riftbound
question: Can Defy counter Mindsplitter's play effect?
asked_as:
  - can I counter an ability with a counterspell
  - is a play effect a spell
  - can a counter stop a trigger or an activated ability
  - can I counter a unit's or a legend's ability with Defy or Wind Wall
answer: No. Defy counters only spells, and a play effect is an ability.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/11195
  authority: community
rules: {edition: "1.5", cites: [355.9.a.2, 355.8]}
board:
  A:
    hand: [Mindsplitter, Discipline]
    base: [{might: 1, as: own}]
  B:
    hand: [Defy]
sequence:
  - do: [A plays Mindsplitter, A passes]
  - refused: B plays Defy on Mindsplitter
    because: target
    do: settle
    expect:
      Defy: {at: trash}
nuances:
  - text: A spell is fair game.
    sequence:
      - do: [A plays Discipline on own, A passes, B plays Defy on Discipline, settle]
        expect:
          own: {might: 1}
