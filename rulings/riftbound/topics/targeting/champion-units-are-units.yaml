id: champion-units-are-units
game: riftbound
question: Rebuke says "a unit". Can it choose a champion unit?
asked_as:
  - is a champion considered a unit
  - can I steal, bounce or kill a champion
  - can I return a champion from my trash with an effect for a unit
answer: Yes. A champion unit is a unit, on the board and in every other zone.
source: {name: RiftJudge FAQ, authority: community}
rules: {edition: "1.4", cites: [140]}
board:
  A:
    hand: [Rebuke, Cemetery Attendant as attendant]
    trash: [Teemo Scout as teemo]
  B:
    left: [Yasuo Remorseful as yasuo]
sequence:
  - do: [A plays Rebuke on yasuo, resolve, A plays attendant to base, settle]
    expect:
      yasuo: {at: hand}
      teemo: {at: hand}
