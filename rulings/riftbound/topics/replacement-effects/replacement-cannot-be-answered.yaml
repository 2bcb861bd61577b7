id: replacement-cannot-be-answered
game: riftbound
question: Can I react to a replacement effect, such as Zhonya's Hourglass saving a unit?
asked_as:
  - do replacement effects use the chain
  - can a save from death be countered
answer: >-
  No. A replacement effect is no trigger and uses no chain. It changes the event as that happens, so
  there is nothing to answer or counter.
source:
  name: Riftbound Core Rules, rule 367
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  authority: official
rules: {edition: "1.5", cites: [367, 370.1.b]}
board:
  A:
    hand: [Vengeance, Salvage]
  B:
    base: [Zhonya's Hourglass as hourglass]
    left: [{might: 3, as: guard}]
sequence:
  - text: The save is over by the time that the kill spell has resolved.
    do: [A plays Vengeance on guard, resolve]
    expect:
      guard: {at: base}
      hourglass: {at: trash}
      game: {chain: 0}
      events: {replacement_applied: 1, ability_triggered: 0}
nuances:
  - text: To stop the save, remove the Hourglass before the unit would die.
    sequence:
      - do: [A plays Salvage on hourglass, settle, A plays Vengeance on guard, resolve]
        expect:
          guard: {at: trash}
  - text: Guardian Angel saves its wearer without the chain too.
    board:
      A: {hand: [Vengeance]}
      B: {left: [{might: 3, as: guard}, {card: Guardian Angel, attached_to: guard}]}
    sequence:
      - do: [A plays Vengeance on guard, resolve]
        expect:
          guard: {at: base}
          events: {replacement_applied: 1, ability_triggered: 0}
