id: both-sides-survive
game: riftbound
question: My attacker is stunned, and both it and the defender survive the combat. What happens?
asked_as:
  - what happens if nobody dies in combat
  - attacker and defender both survive, who keeps the battlefield
  - do my attackers go back to base if they fail to kill everything
  - I attack a stunned unit and cannot kill it
  - what happens when an attack fails
  - I stun their attacker and my defender cannot kill it, what happens
  - neither unit dies in the showdown, is the attacker recalled
  - both units are stunned, who gets the battlefield
answer: >-
  Surviving attackers are recalled to base. A defender who controlled the battlefield keeps it, and
  nobody scores.
source:
  name: Riftbound Origins FAQ
  url: https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/
  date: 2025-10-16
  authority: official
restates: 63d9bee19e9fc106
rules: {edition: "1.4", cites: [466.1.a.2, 466.3.d, 466.5.e, 465.2.c.10, 423.1]}
tags: [tie, stun, recall, stalemate, common mistake]
board:
  A:
    base: [{might: 5, as: large, stunned: true}, {might: 2, as: small}]
  B:
    left: [{might: 3, as: guard}]
sequence:
  - text: >-
      The stunned unit deals nothing, so the defender lives. Its own damage still kills a small
      attacker.
    choices: [B assigns 2 to small and 1 to large]
    do: [A moves large and small to left, settle]
    expect:
      small: {at: trash}
      large: {at: base}
      guard: {at: left}
      left: {controller: B}
      A: {points: 0}
      B: {points: 0}
      events: {unit_recalled: 1}
nuances:
  - text: The same goes for Kayn, Unleashed when he has moved twice and takes no damage.
    board:
      A:
        hand: [Ride the Wind]
        base: [Kayn Unleashed as kayn]
      B:
        left: [{might: 8, as: guard}]
    sequence:
      - do: [A plays Ride the Wind on kayn to right, settle]
      - do: [A moves kayn to left, settle]
        expect:
          kayn: {at: base}
          left: {controller: B}
          events: {unit_recalled: 1, unit_died: 0}
  - text: >-
      A defender who joined the showdown at an open battlefield did not control it, and so conquers
      it.
    board:
      A:
        base: [{might: 5, as: scout, stunned: true}]
      B:
        hand: [Ride the Wind]
        base: [{might: 3, as: rider}]
    sequence:
      - do: [A moves scout to left, A passes, B plays Ride the Wind on rider to left, settle]
        expect:
          scout: {at: base}
          B: {points: 1}
