id: attack-triggers-once-per-combat
game: riftbound
question: Ahri, Inquisitive joins a combat that has already begun. Does her attack trigger happen?
asked_as:
  - does when I attack trigger again if the unit leaves and comes back
  - can attack triggers happen twice in one combat
  - does when I defend retrigger
  - can an attack trigger happen more than once a turn
  - can an attack or defend trigger fire again in a second combat in the same turn
  - does the unit trigger each time it attacks
answer: Yes. It triggers when she first becomes an attacker, and only that once in the combat.
source:
  name: Riftbound FAQ by Christian Ivicevic
  url: https://www.riftboundfaq.com/general-rules/showdowns#attack-defend-triggers
  date: 2026-01-23
  authority: community
restates: [1caa1736a62419f7, 500439faf36550e3]
rules: {edition: "1.4", cites: [323.2.a, 383.4.e, 464.2.c.1, 464.2.c.3, 323.14]}
tags: [join late, leave and return, surprise defender]
board:
  A:
    hand: [Ride the Wind as first, Ride the Wind as second, Flash]
    base: [{might: 1, as: scout}, Ahri Inquisitive as ahri]
  B:
    left: [{might: 7, as: guard}]
sequence:
  - do: [A moves scout to left, A plays first on ahri to left, resolve, resolve]
    expect:
      guard: {might: 5}
  - text: She leaves and comes back, with no second trigger.
    do:
      - B passes
      - A plays Flash on ahri
      - resolve
      - B passes
      - A plays second on ahri to left
      - resolve
    expect:
      ahri: {role: attacker}
      events: {ability_triggered: 0}
nuances:
  - text: >-
      Joining an opponent's showdown at an open battlefield makes it a combat, in which she defends
      and triggers.
    board:
      turn: B
      A:
        hand: [Ride the Wind]
        base: [Ahri Inquisitive as ahri]
      B:
        base: [{might: 7, as: raider}]
    sequence:
      - do: [B moves raider to left, B passes, A plays Ride the Wind on ahri to left, resolve]
        expect:
          ahri: {role: defender}
          raider: {role: attacker}
          game: {combat: left, chain: [Ahri Inquisitive]}
