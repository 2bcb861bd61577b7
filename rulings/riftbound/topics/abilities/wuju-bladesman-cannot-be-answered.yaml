id: wuju-bladesman-cannot-be-answered
game: riftbound
question: Can I respond to Wuju Bladesman's +2 Might for a lone defender?
asked_as:
  - can I respond to a passive ability
  - does a while ability use the chain
  - can I react before shield applies
  - does a passive go on the chain
  - is a static bonus a trigger that I can react to
answer: >-
  No. It is a passive ability, and applies as soon as the unit defends alone, before anyone can act.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/5765
  authority: community
rules: {edition: "1.5", cites: [364.3.a, 466.2.c.1]}
tags: [common mistake]
board:
  A:
    base: [{might: 3, as: attacker}]
    hand: [Gust]
  B:
    legend: Wuju Bladesman Starter
    left: [{might: 2, as: guard}]
sequence:
  - do: A moves attacker to left
    expect:
      guard: {might: 4}
      game: {chain: []}
  - refused: A plays Gust on guard
    because: target
nuances:
  - text: It also starts in mid-combat, when the other defender is removed.
    board:
      A:
        base: [{might: 3, as: attacker}]
        hand: [Gust]
      B:
        legend: Wuju Bladesman Starter
        left: [{might: 2, as: guard}, {might: 1, as: other}]
    sequence:
      - do: A moves attacker to left
        expect:
          guard: {might: 2}
      - do: [A plays Gust on other, resolve]
        expect:
          guard: {might: 4}
