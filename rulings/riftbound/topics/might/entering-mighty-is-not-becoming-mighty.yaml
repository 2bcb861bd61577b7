id: entering-mighty-is-not-becoming-mighty
game: riftbound
question: >-
  I play a 4-Might unit beside Darius, Executioner, so that it has 5. Does Grand Duelist trigger?
asked_as:
  - does playing a mighty unit count as becoming mighty
  - does playing a 5 might unit count as becoming mighty
answer: No. His bonus applies as the unit arrives, so it was never on the board with less than 5.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/7869
  authority: community
rules: {edition: "1.5", cites: [709, 363]}
tags: [common mistake]
board:
  A:
    legend: Grand Duelist as duelist
    hand: [Vanguard Sergeant as sergeant]
    base: [Darius Executioner]
sequence:
  - do: [A plays sergeant, settle]
    expect:
      sergeant: {might: 5}
      events: {ability_triggered: 0}
nuances:
  - text: A unit that is on the board already, and moves to where he is, does become Mighty.
    board:
      A:
        legend: Grand Duelist as duelist
        base: [{might: 4, as: own}]
        left: [Darius Executioner]
    sequence:
      - choices: [A accepts for duelist]
        do: [A moves own to left, settle]
        expect:
          duelist: {exhausted: true}
