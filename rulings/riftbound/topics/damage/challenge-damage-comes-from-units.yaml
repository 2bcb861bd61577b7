id: challenge-damage-comes-from-units
game: riftbound
question: Does Unyielding Spirit prevent the damage from Challenge?
asked_as:
  - is fight damage spell damage
  - does bonus damage apply when units deal damage to each other
  - who is the source of the damage in a duel spell
  - is the damage of a fight spell damage from a spell or from the units
  - does preventing spell damage stop units dealing their might to each other
answer: No. The two units deal that damage. The spell only tells them to.
source:
  name: Riftbound Core Rules, example to rule 417.6.b.3
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
restates: [f403d18458f113c6, 3d88794d75073b56]
rules: {edition: "1.4", cites: [417.6.b.3, 417.6.a, 417.6.b.2.a]}
tags: [source of damage, prevent, spell damage, fight]
board:
  A:
    hand: [Challenge, Void Seeker]
    base: [{might: 5, as: brute}, Iron Ballista]
  B:
    hand: [Unyielding Spirit]
    left: [{might: 3, as: guard}]
sequence:
  - text: B prevents all spell and ability damage, but the units still hurt each other.
    do: [A plays Challenge on brute and guard, A passes, B plays Unyielding Spirit, settle]
    expect:
      guard: {at: trash}
      brute: {damage: 3}
nuances:
  - text: Void Seeker names no other source, so its damage is the spell's own, and is prevented.
    sequence:
      - do: [A plays Void Seeker on guard, A passes, B plays Unyielding Spirit, settle]
        expect:
          guard: {at: left, damage: 0}
  - text: Iron Ballista's damage comes from the gear and from its ability, so that is prevented too.
    sequence:
      - do: [A activates Iron Ballista on guard, A passes, B plays Unyielding Spirit, settle]
        expect:
          guard: {at: left, damage: 0}
  - Each unit's controller is responsible for the damage that it deals, whoever played Challenge.
  - text: >-
      Stormbringer and the trigger of Yasuo, Remorseful only measure a unit's Might, so both are
      stopped.
    board:
      A:
        hand: [Stormbringer]
        base: [Yasuo Remorseful as yasuo]
      B:
        hand: [Unyielding Spirit]
        left: [{might: 5, as: guard}]
    sequence:
      - do:
          - A plays Stormbringer on yasuo to left
          - A passes
          - B plays Unyielding Spirit
          - resolve
          - resolve
        expect:
          guard: {damage: 0}
          game: {chain: [yasuo]}
      - do: resolve
        expect:
          guard: {at: left, damage: 0}
  - text: Last Breath and Carnivorous Snapvine have a unit deal the damage, so neither is stopped.
    board:
      A:
        hand: [Last Breath, Carnivorous Snapvine as vine]
        base: [{might: 2, as: fighter}]
      B:
        hand: [Unyielding Spirit]
        left: [{might: 9, as: giant}]
    sequence:
      - do: [A plays Last Breath on fighter and giant, A passes, B plays Unyielding Spirit, settle]
        expect:
          giant: {damage: 2}
      - do: [A plays vine on giant, resolve]
        expect:
          giant: {damage: 8}
