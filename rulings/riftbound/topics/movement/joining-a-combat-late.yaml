id: joining-a-combat-late
game: riftbound
question: I moved one unit in to attack. Can I add another before the combat starts?
asked_as:
  - can I move more units in after the showdown starts
  - can I move units one at a time into the same combat
  - can I reinforce my attack with a normal move
  - can the defender move units in from base
  - can I move other units along with a unit moved by a spell
  - can I move more units in during a showdown
  - can I send units in one at a time
answer: >-
  No, the combat starts at once. Another unit can join during the showdown, but only by an Action or
  Reaction such as Ride the Wind.
source:
  name: Riftbound Origins FAQ
  url: https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/
  date: 2025-10-16
  authority: official
restates: 3bfb402befa3ae5c
rules: {edition: "1.4", cites: [144.1, 323.13, 308.1.a, 464.2.c.3.a]}
tags: [reinforce, second unit, showdown, Action, Standard Move, common mistake]
board:
  A:
    hand: [Ride the Wind, Showstopper]
    base: [{might: 3, as: first}, {might: 2, as: second}]
  B:
    left: [{might: 4}]
sequence:
  - text: The first move opens the combat.
    do: A moves first to left
    expect:
      game: {combat: left}
  - text: It is too late for a Standard Move, or for a spell with neither keyword.
    refused: [A moves second to left, A plays Showstopper on second to left]
    because: timing
  - text: An Action brings the second unit in as an attacker.
    do: [A plays Ride the Wind on second to left, resolve]
    expect:
      second: {at: left, role: attacker}
