id: too-late-to-counter
game: riftbound
question: Can I counter a spell after it has resolved, such as the one that started this combat?
asked_as:
  - can I counter a move spell once the showdown begins
  - can I counter after seeing what they draw or pick
  - can I react to a spell that has already resolved
answer: No. A spell can be targeted only while it is on the chain.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/3164
  authority: community
rules: {edition: "1.5", cites: [355.9.a.2, 340.1]}
board:
  A:
    hand: [Ride the Wind, Cleave]
    base: [{might: 3, as: rider}]
  B:
    hand: [Defy]
    left: [{might: 2}]
sequence:
  - do: [A plays Ride the Wind on rider to left, resolve, A plays Cleave on rider, A passes]
  - refused: B plays Defy on Ride the Wind
    because: target
