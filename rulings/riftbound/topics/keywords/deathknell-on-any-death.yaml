id: deathknell-on-any-death
game: riftbound
question: Does Deathknell trigger outside combat, in base, or when I kill my own unit for a cost?
asked_as:
  - does deathknell work when I sacrifice the unit
  - does deathknell trigger from a kill spell
  - does deathknell trigger when discarded
  - does deathknell trigger when banished or bounced
  - does banishing a unit trigger its deathknell
  - does recycling or bouncing a unit count as killing it
  - does sacrificing a unit trigger deathknell
answer: Yes, on any death. Being discarded, banished or returned to a hand is not dying.
source:
  name: Riftbound Core Rules, rule 808.1.d
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [808.1.d, 429.1, 428.2.a]}
board:
  A:
    hand: [Cruel Patron as patron]
    base: [Watchful Sentry as sentry]
sequence:
  - do: [A plays patron with sentry, settle]
    expect:
      A: {hand: 1}
nuances:
  - text: Banished, it draws nothing.
    board:
      A:
        hand: [Burn Away]
      B:
        base: [Watchful Sentry as sentry]
    sequence:
      - do: [A plays Burn Away on sentry, settle]
        expect:
          sentry: {at: banishment}
          B: {hand: 0}
  - text: Nor does it when discarded.
    board:
      A:
        hand: [Chemtech Enforcer as enforcer, Watchful Sentry as sentry]
    sequence:
      - do: [A plays enforcer, settle]
        expect:
          sentry: {at: trash}
          A: {hand: 0}
  - text: Nor when it is returned to a hand.
    board:
      A:
        hand: [Retreat]
        base: [Watchful Sentry as sentry]
    sequence:
      - do: [A plays Retreat on sentry, settle]
        expect:
          sentry: {at: hand}
          events: {card_drawn: 0}
