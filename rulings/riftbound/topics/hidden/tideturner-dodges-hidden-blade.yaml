id: tideturner-dodges-hidden-blade
game: riftbound
question: >-
  Hidden Blade is played from facedown on my unit. If Tideturner swaps that unit to the other
  battlefield, does it still die?
asked_as:
  - does a hidden spell miss if its target moves to the other battlefield
answer: >-
  No. A spell played from facedown needs its target at that battlefield, on resolution too. Nothing
  dies and nobody draws.
source:
  name: Riftbound Core Rules, example to rule 359.3.e.5
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
rules: {edition: "1.4", cites: [359.3.e.5, 811.1.d.2]}
tags: [hidden, facedown, mistarget, swap]
board:
  A:
    base: [{might: 3, as: attacker}]
    right: [{might: 1}, {card: Tideturner, facedown: true}]
  B:
    left: [{might: 2}, {card: Hidden Blade, facedown: true}]
sequence:
  - text: A attacks, and B turns up Hidden Blade on the attacker.
    do: [A moves attacker to left, A passes, B plays Hidden Blade on attacker, B passes]
    expect:
      game: {chain: [Hidden Blade]}
  - text: Tideturner comes out at the other battlefield, and trades places with the target.
    do: [A plays Tideturner on attacker, resolve]
    expect:
      attacker: {at: right}
      Tideturner: {at: left}
  - text: The Blade misses.
    do: resolve
    expect:
      attacker: {at: right}
      events: {unit_died: 0, card_drawn: 0}
nuances:
  - text: Played from hand, the Blade works at any battlefield, so the swap does not help.
    board:
      A:
        base: [{might: 3, as: attacker}]
        right: [{might: 1}, {card: Tideturner, facedown: true}]
      B:
        hand: [Hidden Blade]
        left: [{might: 2}]
    sequence:
      - do:
          - A moves attacker to left
          - A passes
          - B plays Hidden Blade on attacker
          - B passes
          - A plays Tideturner on attacker
          - resolve
          - resolve
        expect:
          attacker: {at: trash}
          A: {hand: 2}
