id: bullet-time-paid-on-resolution
game: riftbound
question: >-
  When do I pay the Power for Bullet Time: as I play it, or as it resolves?
asked_as:
  - does my opponent know how much power I pay before reacting to Bullet Time
answer: >-
  As it resolves. Playing it takes only its 1 Energy, and you pick the amount after your opponent
  has had the chance to react.
source:
  name: Riftbound Core Rules, example to rule 204.3.b
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
rules: {edition: "1.4", cites: [204.3.b]}
tags: [cost within instructions, pay any amount, power, counter]
board:
  A:
    runes: [body, body, body, body]
    hand: [Bullet Time]
  B:
    hand: [Wind Wall]
    left: [{might: 5, as: brute}]
sequence:
  - text: A plays Bullet Time, and no rune is recycled yet.
    do: A plays Bullet Time on left
    expect:
      A: {runes: 4, ready_runes: 3}
  - text: On resolution A pays 3 Power, and deals 3.
    choices: [A chooses 3 for Bullet Time]
    do: resolve
    expect:
      A: {runes: 1}
      brute: {damage: 3}
nuances:
  - text: If it is countered, you have spent no Power.
    sequence:
      - do: [A plays Bullet Time on left, A passes, B plays Wind Wall on Bullet Time, settle]
        expect:
          A: {runes: 4}
          Bullet Time: {at: trash}
          brute: {damage: 0}
  - >-
    At a tournament, an amount that you announce as you play it binds you unless an opponent reacts
    (Tournament Rules 503.9.c).
