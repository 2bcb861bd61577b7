id: standard-move-uses-no-chain
game: riftbound
question: My opponent walks a unit back to base. Can I react before it gets there?
asked_as:
  - can I respond to a standard move
  - does a standard move use the chain
answer: >-
  No. A Standard Move uses no chain and passes no priority. You get to act only if it triggers
  something or opens a showdown.
source:
  name: Riftbound Core Rules, rule 144
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  authority: official
rules: {edition: "1.5", cites: [144]}
board:
  A:
    left: [{might: 2, as: walker}]
    base: [Stellacorn Herder as herder]
  B:
    hand: [Stupefy]
sequence:
  - do: A moves walker to base
    expect:
      walker: {at: base}
      game: {chain: 0, priority: A}
  - refused: B plays Stupefy on walker
    because: priority
nuances:
  - text: If the move triggers something, you can react to that. The unit has arrived by then.
    sequence:
      - do: [A moves herder to left, A passes, B plays Stupefy on herder]
        expect:
          herder: {at: left}
          game: {chain: [Stupefy, herder]}
  - text: If it opens a showdown, you can play cards there once you have focus.
    board:
      A: {base: [{might: 2, as: walker}]}
      B: {hand: [Gust]}
    sequence:
      - do: A moves walker to left
        expect:
          walker: {at: left}
          game: {chain: 0, showdown: left}
      - do: [A passes, B plays Gust on walker, resolve]
        expect:
          walker: {at: hand}
