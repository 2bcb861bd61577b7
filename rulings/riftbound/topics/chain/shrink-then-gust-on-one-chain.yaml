id: shrink-then-gust-on-one-chain
game: riftbound
question: >-
  My opponent uses Arena Bar on a 4-Might unit. Can I play Stupefy, let it resolve, and then Gust
  the unit before it is buffed?
asked_as:
  - can I shrink a unit and then bounce it in the same chain
answer: >-
  Yes. Items resolve one at a time, and you get priority again while the Bar's ability is still
  waiting.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/5042
  authority: community
rules: {edition: "1.5", cites: [340.4, 355.8]}
tags: [common mistake]
board:
  A:
    base: [Arena Bar as bar]
    left: [{might: 4, as: brute, exhausted: true}]
  B:
    hand: [Stupefy, Gust]
sequence:
  - do: [A activates bar on brute, A passes, B plays Stupefy on brute, resolve]
    expect:
      brute: {might: 3}
      game: {chain: [bar]}
  - do: [A passes, B plays Gust on brute, settle]
    expect:
      brute: {at: hand}
      events: {unit_buffed: 0}
