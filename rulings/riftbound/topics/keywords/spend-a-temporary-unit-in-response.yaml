id: spend-a-temporary-unit-in-response
game: riftbound
question: Can I kill my Sprite for Deathgrip before Temporary kills it?
asked_as:
  - can I respond to temporary
  - can I sacrifice a temporary unit before it dies
  - does temporary go on the chain
  - can I play a reaction or a hidden card before my temporary unit dies
  - can I react to the temporary trigger at the start of my turn
answer: Yes. Temporary is a trigger, so you can play a Reaction while it waits on the chain.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/9795
  authority: community
rules: {edition: "1.5", cites: [816.1.b, 383.3]}
board:
  turn: B
  A:
    hand: [Deathgrip]
    base: [Sprite as sprite, {might: 2, as: heir}]
sequence:
  - do: B ends the turn
    expect:
      game: {chain: [sprite]}
  - do: [A plays Deathgrip on sprite and heir, settle]
    expect:
      heir: {might: 5}
