id: moving-does-not-dodge-every-spell
game: riftbound
question: I move my unit to base in response to a spell that targets "a unit". Does the spell miss?
asked_as:
  - does moving to base dodge a spell
  - can a spell that says a unit hit units in base
  - does flash stop removal
  - is a moved unit still a legal target
  - can I target a unit in base
  - does a damage spell still hit a unit that was saved or recalled to base in response
answer: >-
  No. Moving helps only if the spell names a place, such as "at a battlefield". A plain "unit" is a
  legal target anywhere on the board.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/2722
  authority: community
rules: {edition: "1.5", cites: [355.9.a.1, 359.3.e.2, 359.3.e.5]}
tags: [common mistake]
board:
  A:
    hand: [Vengeance, Hextech Ray]
  B:
    hand: [Flash]
    left: [{might: 3, as: runner}]
sequence:
  - do: [A plays Vengeance on runner, A passes, B plays Flash on runner, settle]
    expect:
      runner: {at: trash}
nuances:
  - text: A spell for a unit at a battlefield does miss.
    sequence:
      - do: [A plays Hextech Ray on runner, A passes, B plays Flash on runner, settle]
        expect:
          runner: {at: base}
