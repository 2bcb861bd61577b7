id: add-reactions-while-paying
game: riftbound
question: Must I use my Seal before I start playing a spell, or can I use it as I pay?
asked_as:
  - can I tap a seal while paying for a spell
  - do I need to float power before playing a card
  - can I use gold to pay in the middle of a cost
  - can I tap runes or use an add ability while a spell is resolving to pay for it
  - do I have to float the energy before I play the card
answer: >-
  Either works. An Add ability with Reaction can be used during the payment, and resolves at once.
source:
  name: Riftbound Core Rules, example to rule 429.3
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
rules: {edition: "1.4", cites: [429.3, 357.1.a, 429.2]}
tags: [add, seal, gold, pay costs, floating, rune pool]
board:
  A:
    runes: [calm]
    hand: [Hextech Ray]
    base: [Seal of Rage as seal]
  B:
    left: [{might: 4, as: guard}]
sequence:
  - text: A exhausts the Seal in the middle of paying. Only the spell is left on the chain.
    do: A plays Hextech Ray on guard paying with seal
    expect:
      seal: {exhausted: true}
      game: {chain: [Hextech Ray]}
nuances:
  - text: You can also fill your rune pool beforehand.
    sequence:
      - do: [A activates seal, A activates calm for energy]
        expect:
          A: {energy: 1, power: 1}
          game: {chain: 0}
      - do: A plays Hextech Ray on guard
        expect:
          A: {energy: 0, power: 0}
