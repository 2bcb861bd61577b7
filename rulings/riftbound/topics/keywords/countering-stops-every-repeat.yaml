id: countering-stops-every-repeat
game: riftbound
question: My opponent counters a Feral Strength that I have repeated. Do I get one of the two runs?
asked_as:
  - does repeat make a copy of the spell
  - do I need two counters for a repeated spell
  - does one counter stop both copies of a repeated spell
answer: No. It is one spell, and all of it is countered.
source:
  name: Riftbound FAQ by Christian Ivicevic
  url: https://www.riftboundfaq.com/mechanics/repeat#repeated-spell-countering
  authority: community
rules: {edition: "1.5", cites: [820.3.a, 426.1.a]}
board:
  A:
    hand: [Feral Strength as strength]
    base: [{might: 1, as: own}]
  B:
    hand: [Wind Wall]
sequence:
  - do:
      - A plays strength on own then own with repeat
      - A passes
      - B plays Wind Wall on strength
      - settle
    expect:
      own: {might: 1}
nuances:
  - text: Left alone, it runs twice.
    sequence:
      - do: [A plays strength on own then own with repeat, resolve]
        expect:
          own: {might: 5}
