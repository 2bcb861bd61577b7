game: magic
set: Planechase 2012
cards:
  Baleful Strix:
    cost: UB
    type: [artifact, creature]
    subtypes: [Bird]
    power: 1
    toughness: 1
    keywords: [flying, deathtouch]
    abilities:
      - {when: enters, do: {draw: 1}}
