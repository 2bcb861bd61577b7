id: control-lasts-while-there-is-a-chain
game: riftbound
question: I kill my only unit at a battlefield to pay for Cruel Patron. Can I play the Patron there?
asked_as:
  - can I play a unit to a battlefield after sacrificing my only unit there
  - when exactly do I lose control of a battlefield
  - do I keep the battlefield while the chain resolves
  - can I sacrifice my last unit at a battlefield and play the new unit there
  - do I lose the battlefield if I blink my only unit there
  - can I kill my only unit at a battlefield as an additional cost and play the unit to that battlefield
answer: Yes. You cannot lose control of a battlefield while anything is on the chain.
source:
  name: Unleashed Rules FAQ and Clarifications
  url: https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/unleashed-rules-faq-and-clarifications/
  date: 2026-04-29
  authority: official
restates: [7a55956bfe457a6f, f35170ec5abe685e, cc14813ea3d04f08]
rules: {edition: "1.4", cites: [323.6, 190.4.c, 355.2]}
tags: [open state, lone unit, same battlefield, lose control, changed]
board:
  A:
    hand: [Cruel Patron as patron, Arcane Shift]
    deck: [Vanguard Sergeant as sergeant, {card: blank, count: 5}]
    base: [Baited Hook as hook]
    left: [{might: 4, as: lone}]
  B:
    right: [{might: 5, as: enemy}]
sequence:
  - do: A plays patron to left with lone
    expect:
      patron: {at: left}
      lone: {at: trash}
      events: {control_lost: 0}
nuances:
  - text: The unit that Baited Hook finds can go where the bait was.
    sequence:
      - choices: [A chooses sergeant for hook, A chooses left]
        do: [A activates hook on lone, settle]
        expect:
          sergeant: {at: left}
          events: {control_lost: 0}
  - text: A lone unit that Arcane Shift replays can go back.
    sequence:
      - choices: [A chooses left]
        do: [A plays Arcane Shift on lone and enemy, settle]
        expect:
          lone: {at: left}
          events: {control_lost: 0}
  - text: The unit from Glasc Mixologist's Deathknell can take his place, even outside combat.
    board:
      A:
        hand: [Vengeance]
      B:
        trash: [Stalwart Poro as poro]
        left: [Glasc Mixologist as glasc]
    sequence:
      - choices: [B chooses poro for glasc, B chooses left]
        do: [A plays Vengeance on glasc, settle]
        expect:
          poro: {at: left}
          events: {control_lost: 0}
  - No cleanup happens in the middle of finalizing a card. One comes just before, and one after.
  - text: >-
      An attacker that Arcane Shift replays cannot go back, since you never controlled that
      battlefield.
    board:
      A:
        hand: [Arcane Shift]
        base: [{might: 3, as: raider}]
      B:
        right: [{might: 5, as: foe}]
    sequence:
      - do: [A moves raider to right, A plays Arcane Shift on raider and foe, resolve]
        expect:
          raider: {at: base}
  - text: If the battlefield stays empty, you lose it when the chain is over.
    board:
      A:
        hand: [Discipline, Flash]
        left: [{might: 3, as: guard}]
    sequence:
      - do: [A plays Discipline on guard, A plays Flash on guard, resolve]
        expect:
          guard: {at: base}
          left: {controller: A}
      - do: resolve
        expect:
          left: {controller: none}
