id: healed-before-losing-a-bonus
game: riftbound
question: >-
  Garen, Commander dies in combat, and the Recruit beside him has taken 1 damage. Does it die when
  his bonus goes?
asked_as:
  - does my unit die when its temporary might wears off
  - does a damaged unit die when assault or shield ends
  - do units heal before end of turn effects expire
  - does a damaged unit die at the end of turn when its pump wears off
  - my unit survived combat thanks to shield, does it die afterwards
answer: No. Units heal straight after the combat deaths, before lethal damage is checked again.
source:
  name: Riftbound Origins FAQ
  url: https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/
  date: 2025-10-16
  authority: official
restates: [add6e3e1c29c697d, 42271d9f9d44d540]
rules: {edition: "1.4", cites: [466.1.a.1, 323.5, 322]}
tags: [aura, combat damage, heal, cleanup, lord]
board:
  A:
    base: [{might: 6, as: attacker}]
  B:
    left: [Garen Commander as garen, Recruit]
sequence:
  - text: The Recruit has 2 Might beside Garen.
    do: A moves attacker to left
    expect:
      Recruit: {might: 2}
  - text: Garen takes 5 and dies. The Recruit takes 1, is healed, and lives.
    choices: [A assigns 5 to garen and 1 to Recruit]
    do: settle
    expect:
      garen: {at: trash}
      Recruit: {at: left, might: 1, damage: 0}
nuances:
  - text: A Mystic Poro with 2 damage outlives Baron Nashor's +2 Might in the same way.
    board:
      turn: B
      A:
        left: [Baron Nashor as baron, Mystic Poro as poro]
      B:
        base: [{might: 14, as: giant}]
    sequence:
      - choices: [B assigns 12 to baron and 2 to poro]
        do: [B moves giant to left, settle]
        expect:
          baron: {at: trash}
          poro: {at: left, might: 2, damage: 0}
