id: magic-damage-does-not-destroy
game: magic
question: Is it the damage that destroys a 2/2 hit by Lightning Bolt?
answer: >-
  No. The damage is only marked, and the game then destroys the creature as a state-based action.
source: {name: Magic Comprehensive Rules, authority: official}
rules: {edition: "2026-04-17", cites: [120.5, 704.5g]}
tags: [state-based action, lethal damage]
board:
  A:
    hand: [Lightning Bolt]
  B:
    battlefield: [2/2 as bear]
sequence:
  - do: [A casts Lightning Bolt on bear, resolve]
    expect:
      bear: {at: graveyard}
      events: {damage_marked: 1, creature_died: 1}
