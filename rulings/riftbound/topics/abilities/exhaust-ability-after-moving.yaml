id: exhaust-ability-after-moving
game: riftbound
question: Can I use the exhaust ability of Malzahar, Fanatic during a combat that he is in?
asked_as:
  - can a unit use its tap ability after it moved
  - can an exhausted unit use an exhaust ability
  - can I use a unit's exhaust ability the turn it is played
  - can I activate an exhaust ability while attacking
answer: >-
  Only if he is ready. Attacking by Standard Move has exhausted him already. A ready defender can
  use such an ability if it has Action or Reaction, as his does.
source:
  name: Riftbound Origins FAQ
  url: https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/
  date: 2025-10-16
  authority: official
restates: 98ed2f61173ce7a2
rules: {edition: "1.4", cites: [144.2, 414.4, 806]}
tags: [tap ability, combat, attacker, defender, activated ability]
board:
  A:
    base: [Malzahar Fanatic as attacker, {might: 1, as: pawn}]
  B:
    left: [Malzahar Fanatic as defender]
    base: [{might: 1, as: victim}]
sequence:
  - do: A moves attacker to left
  - text: The attacker exhausted to move, and cannot pay.
    refused: A activates attacker with pawn
    because: cost
  - text: The defender is ready, and can.
    do: [A passes, B activates defender with victim]
    expect:
      defender: {exhausted: true}
      B: {power: 2}
nuances:
  - text: Without either keyword, as on Lee Sin, Ascetic, being ready is not enough.
    board:
      A:
        base: [{might: 3, as: attacker}]
      B:
        left: [Lee Sin Ascetic as lee]
    sequence:
      - do: [A moves attacker to left, A passes]
      - refused: B activates lee
        because: timing
