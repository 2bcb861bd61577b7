id: no-window-before-the-showdown
game: riftbound
question: >-
  An enemy unit moves to my battlefield. Can I react to the move, before it becomes an attacker?
asked_as:
  - can I respond to a unit moving
  - is there a window before the showdown starts
  - does moving use the chain
  - can I bounce a unit before it gets assault
  - can I kill a defender before its shield applies
  - can I play a reaction to a standard move before combat begins
  - do I get priority when an enemy unit moves to my battlefield
answer: >-
  No. A move uses no chain, so the combat has opened, with Assault and Shield applied, before
  anybody can play a card. Only a trigger from the move would give you a window.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/1645
  authority: community
rules: {edition: "1.5", cites: [448.3.c, 466.2.c.3, 323.12]}
tags: [common mistake]
board:
  A:
    base: [Laurent Duelist as duelist]
  B:
    hand: [Gust]
    left: [{might: 2}]
sequence:
  - do: A moves duelist to left
    expect:
      duelist: {role: attacker, might: 5}
      game: {focus: A, chain: 0}
  - refused: B plays Gust on duelist
    because: priority
    do: A passes
  - refused: B plays Gust on duelist
    because: target
nuances:
  - text: A move trigger makes a chain first, and Gust can be played on it.
    board:
      A:
        base: [Stellacorn Herder as herder]
      B:
        hand: [Gust]
        left: [{might: 2}]
    sequence:
      - do: [A moves herder to left, A passes]
        expect:
          herder: {role: none}
      - do: [B plays Gust on herder, settle]
        expect:
          herder: {at: hand}
          events: {combat_began: 0}
