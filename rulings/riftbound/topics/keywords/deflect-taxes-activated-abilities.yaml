id: deflect-taxes-activated-abilities
game: riftbound
question: Does Deflect apply to an activated ability, as it does to a spell?
asked_as:
  - does Deflect only work against spells
  - do I pay Deflect for a gear's or a legend's ability
answer: >-
  Yes. It taxes any spell or ability of an opponent's that chooses the unit, whether activated or
  triggered.
source:
  name: Riftbound Core Rules, rule 809
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  authority: official
rules: {edition: "1.5", cites: [809]}
board:
  A:
    runes: [calm]
    base: [Iron Ballista, Crackshot Corsair as corsair]
  B:
    left: [Pouty Poro as poro]
sequence:
  - do: [A activates Iron Ballista on poro, settle]
    expect:
      A: {runes: 0}
      poro: {at: trash}
nuances:
  - text: With no Power, the ability cannot choose that unit.
    board:
      A: {runes: [], base: [Iron Ballista]}
      B: {left: [Pouty Poro as poro]}
    sequence:
      - refused: A activates Iron Ballista on poro
        because: cost
  - text: A trigger that chooses the unit pays as well.
    sequence:
      - do: [A moves corsair to left, resolve]
        expect:
          A: {runes: 0}
          poro: {damage: 1}
