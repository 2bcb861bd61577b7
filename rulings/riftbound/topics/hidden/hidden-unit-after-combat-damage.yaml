id: hidden-unit-after-combat-damage
game: riftbound
question: >-
  All my defenders die to combat damage. Can I play my facedown unit then, to keep the battlefield?
asked_as:
  - can I flip a hidden unit after combat
  - can I flip my hidden card after my units die in combat
answer: >-
  No, unless something triggers before the conquer, such as a Deathknell. Without a chain nobody
  gets priority after combat damage, and the card is lost with the battlefield.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/5973
  authority: community
rules: {edition: "1.5", cites: [467.3, 468.5, 323.6.a]}
board:
  A:
    base: [{might: 4, as: attacker}]
  B:
    left: [{might: 1}, {card: Pakaa Cub, as: cub, facedown: true}]
sequence:
  - do: [A moves attacker to left, A passes, B passes]
    expect:
      left: {controller: A}
      cub: {at: trash}
nuances:
  - text: A Deathknell makes a chain, and the unit can be played in response.
    board:
      A:
        base: [{might: 2, as: attacker}]
      B:
        left: [Watchful Sentry, {card: Pakaa Cub, as: cub, facedown: true}]
    sequence:
      - do: [A moves attacker to left, A passes, B passes, B plays cub, settle]
        expect:
          cub: {at: left}
          left: {controller: B}
  - text: A conquer trigger comes too late, since the card is already in the trash.
    board:
      A:
        base: [Kaisa Survivor as kaisa]
      B:
        left: [{might: 1}, {card: Pakaa Cub, as: cub, facedown: true}]
    sequence:
      - do: [A moves kaisa to left, A passes, B passes]
        expect:
          game: {chain: [kaisa]}
          cub: {at: trash}
