id: attack-triggers-can-be-answered
game: riftbound
question: Can I respond to a "when I attack" ability?
asked_as:
  - can I react to an attack trigger
  - can I play an action before the attack trigger resolves
  - can I save my unit from a when I attack effect
  - can I flip a hidden card in response to an attack or defend trigger
  - does the attack trigger resolve before actions can be played in the showdown
  - can I play a reaction before taking damage from an attack trigger
  - can I respond to a defend trigger
answer: >-
  Yes, with a Reaction or a facedown card. The trigger makes a chain as the combat opens, so an
  Action has to wait until it has resolved.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/6106
  authority: community
rules: {edition: "1.5", cites: [466.2.d, 309.1.a, 383.4.e]}
board:
  A:
    base: [Yasuo Remorseful as yasuo]
  B:
    hand: [Fight or Flight, Flash]
    left: [{might: 3, as: guard}]
sequence:
  - do: [A moves yasuo to left, A passes]
    expect:
      game: {chain: [yasuo]}
  - refused: B plays Fight or Flight on guard
    because: timing
    do: [B plays Flash on guard, resolve, resolve]
    expect:
      guard: {at: base, damage: 0}
