id: turn-player-orders-staged-combats
game: riftbound
question: Two combats are waiting to begin. Which is fought first?
asked_as:
  - who chooses the order of two combats
  - can two combats happen at the same time
answer: The one that the turn player picks. The other waits until it is over.
source:
  name: Riftbound Core Rules, rule 463.1
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [463.1, 323.12]}
board:
  A:
    hand: [Void Assault]
    base: [{might: 3, as: raider}]
    right: [{might: 3, as: guard}]
  B:
    base: [{might: 2, as: foe}]
    left: [{might: 2, as: holder}]
sequence:
  - choices: [A chooses left and right for Void Assault, A orders right then left]
    do: [A plays Void Assault on raider and foe, resolve]
    expect:
      game: {combat: right}
      raider: {at: left, role: none}
nuances:
  - text: The other order is just as legal.
    sequence:
      - choices: [A chooses left and right for Void Assault, A orders left then right]
        do: [A plays Void Assault on raider and foe, resolve]
        expect:
          game: {combat: left}
