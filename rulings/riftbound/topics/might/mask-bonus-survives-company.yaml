id: mask-bonus-survives-company
game: riftbound
question: >-
  My lone defender has its +1 from Mask of Foresight. Does it lose it when a second unit joins the
  combat?
asked_as:
  - does the bonus for attacking or defending alone stay when another unit arrives
answer: No. Being alone mattered only as the Mask triggered, and the bonus lasts for the turn.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/5227
  authority: community
rules: {edition: "1.5", cites: [383.4.f, 479.4]}
board:
  A:
    base: [{might: 3, as: raider}]
  B:
    hand: [Shen Kinkou as shen]
    base: [Mask of Foresight]
    left: [{might: 2, as: guard}]
sequence:
  - do: [A moves raider to left, resolve, A passes, B plays shen to left]
    expect:
      guard: {might: 3}
      shen: {role: defender}
