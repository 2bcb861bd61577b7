id: showdown-waits-for-the-chain
game: riftbound
question: >-
  A unit arrives at an enemy battlefield while there are still items on the chain. When does the
  combat start?
asked_as:
  - can a showdown start while the chain is not empty
  - does combat begin in the middle of a spell resolving
  - is a unit an attacker before the chain finishes
  - does the spell that moves a unit resolve completely before the showdown starts
  - a reaction puts a unit on a battlefield, does the rest of the chain resolve before the showdown
answer: >-
  Once the whole chain has resolved. Until then it is only staged, and the unit is not an attacker.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/4322
  authority: community
rules: {edition: "1.5", cites: [323.12, 463, 462]}
board:
  A:
    hand: [Dredge Up, Thrill of the Hunt as thrill]
    base: [Daring Poro as poro]
  B:
    left: [{might: 5}]
sequence:
  - choices: [A chooses left]
    do: [A plays Dredge Up, A plays thrill on poro, resolve]
    expect:
      poro: {at: left, role: none}
      game: {combat: none}
  - do: resolve
    expect:
      poro: {role: attacker}
