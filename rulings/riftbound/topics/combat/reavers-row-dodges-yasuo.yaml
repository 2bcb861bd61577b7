id: reavers-row-dodges-yasuo
game: riftbound
question: Yasuo, Remorseful attacks my unit at Reaver's Row. Can it leave before his trigger hits?
asked_as:
  - can my defender move to base before the attack trigger damages it
answer: Yes. The defend trigger resolves first, and the unit is then no longer where he is.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/4013
  authority: community
rules: {edition: "1.5", cites: [466.2.d.1, 359.3.e.2]}
board:
  battlefields: {left: Reavers Row as row}
  A:
    base: [Yasuo Remorseful as yasuo]
  B:
    left: [{might: 3, as: guard}]
sequence:
  - choices: [B accepts for left]
    do: [A moves yasuo to left, resolve, resolve]
    expect:
      guard: {at: base, damage: 0}
nuances:
  - text: If it stays, it dies before combat damage.
    sequence:
      - choices: [B declines for left]
        do: [A moves yasuo to left, resolve]
        expect:
          guard: {at: trash}
