id: trigger-cost-is-paid-once
game: riftbound
question: Can I pay for Draven, Vanquisher's attack trigger several times, for more Might?
asked_as:
  - can I pay a may cost on a trigger more than once
  - can I pay for a trigger multiple times to get the effect more than once
answer: No. He triggers once, and it offers one payment.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/6064
  authority: community
rules: {edition: "1.5", cites: [383.3, 383.4.e]}
board:
  A:
    runes: [{card: fury, count: 3}]
    base: [Draven Vanquisher as draven]
  B:
    left: [{might: 9}]
sequence:
  - choices: [A accepts for draven]
    do: [A moves draven to left, resolve]
    expect:
      draven: {might: 6}
      A: {runes: 2}
      game: {chain: []}
