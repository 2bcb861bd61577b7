id: resolved-trigger-outlasts-its-source
game: riftbound
question: >-
  A trigger has changed a unit's Might. Does that end if the trigger's card leaves the board?
asked_as:
  - does Thousand-Tailed Watcher's reduction end when it dies
  - does a buff go away when the unit that gave it dies
answer: No. What a trigger has given lasts as long as its text says, whatever becomes of its source.
source:
  name: Riftbound Core Rules, rule 407.5
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  authority: official
rules: {edition: "1.5", cites: [407.5, 479.4, 317.2.c]}
board:
  A:
    hand: [Thousand-Tailed Watcher as watcher, Pit Rookie as rookie, Vengeance]
    base: [{might: 2, as: grunt}]
  B:
    base: [{might: 5, as: foe}]
sequence:
  - do: [A plays watcher, settle, A plays Vengeance on watcher, settle]
    expect:
      watcher: {at: trash}
      foe: {might: 2}
  - do: A ends the turn
    expect:
      foe: {might: 5}
nuances:
  - text: A buff stays when the unit that gave it dies.
    sequence:
      - do: [A plays rookie on grunt, settle, A plays Vengeance on rookie, settle]
        expect:
          rookie: {at: trash}
          grunt: {buffs: 1}
  - text: The bonus from Mask of Foresight stays when the Mask is killed.
    board:
      A: {base: [Mask of Foresight as mask, {might: 2, as: grunt}]}
      B: {hand: [Salvage], left: [{might: 5, as: foe}]}
    sequence:
      - do: [A moves grunt to left, resolve, A passes, B plays Salvage on mask, resolve]
        expect:
          mask: {at: trash}
          grunt: {might: 3}
