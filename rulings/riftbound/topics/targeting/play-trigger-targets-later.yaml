id: play-trigger-targets-later
game: riftbound
question: Do I need a target for Blastcone Fae's ability before I can play her?
asked_as:
  - can I play a unit if its play effect has no target
  - when do I choose the target of a when you play me ability
  - can I play a unit when there is nothing for its ability to target
answer: >-
  No. The target belongs to her trigger, and is chosen once she is on the board. She can even be the
  target herself.
source:
  name: Riftbound Core Rules, example to rule 355.5.b
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
rules: {edition: "1.4", cites: [355.5.b]}
tags: [play effect, target, trigger, when you play me]
board:
  A:
    hand: [Blastcone Fae as fae]
sequence:
  - text: >-
      With no unit anywhere, the Fae is played. She is then the only unit for her trigger to choose.
    do: A plays fae
    expect:
      fae: {at: base}
      game: {chain: [fae]}
  - do: resolve
    expect:
      fae: {might: 1}
