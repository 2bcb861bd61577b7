id: turn-players-triggers-resolve-last
game: riftbound
question: My trigger and my opponent's fire at the same moment. Whose resolves first?
asked_as:
  - both players have triggers at the same time
  - two deathknells at once, who goes first
  - does the turn player's trigger resolve first or last
  - what order do simultaneous triggers of different players go on the chain
answer: >-
  That of the player whose turn it is not. The turn player's triggers go on the chain first, and the
  newest item resolves first. As a combat opens, though, the defender's triggers resolve first,
  whoever's turn it is.
source:
  name: Riftbound Core Rules, rule 383.3.d.1
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [383.3.d, 340.1, 466.2.d.1]}
board:
  A:
    hand: [Flurry of Blades]
    left: [Watchful Sentry as sentry]
  B:
    right: [Soaring Scout as scout]
sequence:
  - do: [A plays Flurry of Blades, resolve]
    expect:
      game: {chain: [scout, sentry]}
nuances:
  - text: When an enemy unit attacks you on your own turn, your defend trigger resolves first.
    board:
      A:
        hand: [Charm]
        left: [Ahri Inquisitive as ahri]
      B:
        base: [Crackshot Corsair as corsair]
    sequence:
      - do: [A plays Charm on corsair to left, resolve]
        expect:
          game: {turn: A, chain: [ahri, corsair]}
