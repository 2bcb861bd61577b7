id: targets-are-chosen-before-reactions
game: riftbound
question: >-
  Do I choose targets as my spell or ability goes on the chain, before my opponent can react?
asked_as:
  - are targets chosen on cast or on resolution
  - do I know the target before I decide to counter
answer: >-
  Yes. Targets are chosen as it is finalized, before anybody has priority, and not when it resolves.
source:
  name: Riftbound Core Rules, rule 355.5
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  authority: official
rules: {edition: "1.5", cites: [355.5]}
board:
  A:
    hand: [Hextech Ray, Riptide Rex as rex]
    base: [Iron Ballista]
  B:
    hand: [Shen Kinkou as shen]
    left: [{might: 7, as: guard}]
sequence:
  - do: A plays Hextech Ray
    expect:
      game: {chain: [Hextech Ray]}
      events: {target_chosen: 1}
  - text: A unit that is played in response cannot become the target.
    do: [A passes, B plays shen to left, settle]
    expect:
      guard: {damage: 3}
      shen: {at: left, damage: 0}
      events: {target_chosen: 0}
nuances:
  - text: A triggered ability chooses as it goes on the chain too.
    sequence:
      - do: A plays rex
        expect:
          game: {chain: [rex]}
          events: {target_chosen: 1}
      - do: [A passes, B plays shen to left, settle]
        expect:
          guard: {damage: 6}
          shen: {at: left, damage: 0}
  - text: An activated ability chooses as you activate it.
    sequence:
      - do: A activates Iron Ballista
        expect:
          game: {chain: [Iron Ballista]}
          events: {target_chosen: 1}
