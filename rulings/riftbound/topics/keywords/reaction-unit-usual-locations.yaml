id: reaction-unit-usual-locations
game: riftbound
question: >-
  Shen, Kinkou can be played in a showdown. Can I play him to the battlefield that I am attacking?
asked_as:
  - where can a reaction unit be played
  - can I play a reaction unit to a battlefield I am attacking
  - can I play a reaction unit to a battlefield that I do not control
answer: >-
  No. Action and Reaction change only when a unit can be played. It still goes to your base or to a
  battlefield that you control.
source:
  name: Riftbound Core Rules, example to rule 806.3
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
rules: {edition: "1.4", cites: [806.3]}
tags: [action, reaction, permission, play location, unit]
board:
  A:
    hand: [Shen Kinkou as shen]
    base: [{might: 2, as: raider}]
  B:
    left: [{might: 3}]
sequence:
  - text: A attacks a battlefield that B controls.
    do: A moves raider to left
  - text: Shen cannot join in, but can be played to base.
    refused: A plays shen to left
    because: place
    do: A plays shen to base
    expect:
      shen: {at: base}
