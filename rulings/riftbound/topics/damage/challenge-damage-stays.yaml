id: challenge-damage-stays
game: riftbound
question: Do units heal after Challenge?
asked_as:
  - is a fight spell a combat
  - does damage from two units fighting stick around
answer: >-
  No. Challenge is not a combat. Its damage stays until the turn ends or a combat, at any
  battlefield, heals every unit.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/9797/does-the-damage-on-a-unit-from-challenge-units-fighting-each-other-stick-around
  authority: community
restates: 3a016d2df56a079b
rules: {edition: "1.4", cites: [466.1.a.1, 317.2.b]}
tags: [heal, not combat, marked damage]
board:
  A:
    hand: [Challenge]
    base: [{might: 5, as: duelist}, {might: 3, as: raider}]
  B:
    base: [{might: 2, as: rival}]
    left: [{might: 1}]
sequence:
  - do: [A plays Challenge on duelist and rival, settle]
    expect:
      duelist: {damage: 2}
  - do: [A moves raider to left, settle]
    expect:
      duelist: {damage: 0}
