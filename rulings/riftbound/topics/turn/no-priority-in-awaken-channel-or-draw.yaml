id: no-priority-in-awaken-channel-or-draw
game: riftbound
question: Can I play a Reaction in my opponent's Awaken, Channel or Draw Phase?
asked_as:
  - can I respond to my opponent readying or channeling
  - do I get priority when my opponent draws for the turn
answer: No. Nobody has priority in those phases, unless something triggers and starts a chain.
source:
  name: Riftbound Core Rules, rule 312.1
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  authority: official
rules: {edition: "1.5", cites: [312.1, 315.1.b, 315.3.b, 315.4.b]}
board:
  A:
    hand: [Stupefy]
  B:
    base: [{might: 3, as: grunt, exhausted: true}]
sequence:
  - text: B readies, channels and draws, and is then the first to have priority.
    do: A ends the turn
    expect:
      grunt: {exhausted: false}
      game: {turn: B, priority: B}
      events: {rune_channeled: 2, card_drawn: 1, main_phase_began: 1, priority_passed: 0}
  - refused: A plays Stupefy on grunt
    because: priority
nuances:
  - text: >-
      If readying triggers something, such as Pirate's Haven, you can react before they channel or
      draw.
    board:
      A: {hand: [Stupefy]}
      B: {base: [Pirate's Haven, {might: 3, as: grunt, exhausted: true}]}
    sequence:
      - do: [A ends the turn, B passes, A plays Stupefy on grunt]
        expect:
          game: {chain: [Stupefy, Pirate's Haven]}
          events: {rune_channeled: 0, card_drawn: 0}
