id: enters-ready-is-not-readying
game: riftbound
question: Does Yi, Honed come in exhausted and then ready, so that Mageseeker Warden could stop it?
asked_as:
  - does entering ready count as being readied
  - do ready triggers happen for a unit that enters ready
  - does accelerate or entering ready count as readying a unit
  - does an effect that stops readying stop accelerate
answer: >-
  No. "I enter ready" replaces the way that he enters. He is never exhausted, nothing readies him,
  and no ability uses the chain.
source:
  name: Riftbound Core Rules, example to rule 369.3
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
rules: {edition: "1.4", cites: [369.3]}
tags: [enter ready, replacement effect, ready]
board:
  A:
    hand: [Yi Honed as yi]
  B:
    left: [Mageseeker Warden]
sequence:
  - text: Yi is ready as soon as he is on the board.
    do: A plays yi
    expect:
      yi: {at: base, exhausted: false}
      game: {chain: 0}
      events: {readied: 0}
nuances:
  - text: The Warden does stop a spell that readies a unit.
    board:
      A:
        hand: [Wallop]
        base: [{might: 2, as: tired, exhausted: true}]
      B:
        left: [Mageseeker Warden]
    sequence:
      - do: [A plays Wallop on tired, resolve]
        expect:
          tired: {exhausted: true}
