id: exhausted-keeps-its-abilities
game: riftbound
question: Do the abilities of an exhausted legend, unit or gear still work?
asked_as:
  - does a tapped legend keep its passive
  - do triggers work while exhausted
  - can an exhausted unit use an ability with no exhaust cost
  - does exhausting turn off abilities
  - does a unit have to be ready for its passive or trigger to work
answer: Yes. Being exhausted only stops it from paying a cost of exhausting.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/11924
  authority: community
rules: {edition: "1.5", cites: [383.3, 415.1, 415.4, 384.2]}
board:
  A:
    base: [{might: 4, as: attacker}]
  B:
    legend: {card: Nine-Tailed Fox, exhausted: true}
    left: [{card: Garen Commander, exhausted: true}, {might: 2, as: guard}]
sequence:
  - do: [A moves attacker to left, resolve]
    expect:
      attacker: {might: 3}
      guard: {might: 3}
nuances:
  - text: An exhausted unit can use an ability that has some other cost.
    board:
      A:
        base: [{card: Sett Brawler, as: sett, exhausted: true, buffs: 1}]
    sequence:
      - do: [A activates sett, resolve]
        expect:
          sett: {might: 8}
  - text: An exhausted unit can conquer. It only has to be there.
    board:
      A:
        base: [{might: 2, as: scout}]
    sequence:
      - do: [A moves scout to left, settle]
        expect:
          scout: {exhausted: true}
          A: {points: 1}
