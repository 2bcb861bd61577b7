id: empty-battlefield-is-no-attack
game: riftbound
question: Is a unit that moves to an empty battlefield attacking?
asked_as:
  - does when I attack trigger on an open battlefield
  - does assault apply in a non combat showdown
  - is taking an empty battlefield a combat
  - do I win a combat by conquering an empty battlefield
  - does my unit get assault when it moves to an open battlefield
  - am I the attacker in an uncontested showdown
  - can I attack an unoccupied battlefield
  - does a spell for an attacking unit work when there is no defender
  - does an attack trigger go off with no enemy units there
answer: >-
  No. There are attackers and defenders only in a combat, which needs enemy units. Assault and
  attack triggers do nothing, and no combat is won.
source:
  name: Riftbound Core Rules, rule 466.2.c.3
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [316.8.b.1.a, 466.2.c.3, 807]}
tags: [common mistake]
board:
  A:
    legend: Glorious Executioner
    base: [Daring Poro as poro]
  B:
    right: [{might: 1}]
sequence:
  - do: A moves poro to left
    expect:
      poro: {role: none, might: 2}
  - do: settle
    expect:
      A: {points: 1, hand: 0}
      events: {combat_won: 0}
nuances:
  - text: Against a defender it is.
    sequence:
      - do: A moves poro to right
        expect:
          poro: {role: attacker, might: 3}
      - do: settle
        expect:
          A: {hand: 1}
  - text: Voidreaver gives XP for beating a defender, and none for taking an empty battlefield.
    board:
      A:
        legend: Voidreaver
        base: [{might: 3, as: scout}, {might: 4, as: raider}]
      B:
        right: [{might: 1}]
    sequence:
      - do: [A moves scout to left, settle]
        expect:
          A: {points: 1, xp: 0}
      - do: [A moves raider to right, settle]
        expect:
          A: {points: 2, xp: 1}
  - text: An attack trigger that needs no target, such as that of Anivia, Primal, stays silent too.
    board:
      A:
        base: [Anivia Primal as anivia]
    sequence:
      - do: [A moves anivia to left, settle]
        expect:
          events: {ability_triggered: 0}
