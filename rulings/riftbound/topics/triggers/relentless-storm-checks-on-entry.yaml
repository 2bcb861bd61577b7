id: relentless-storm-checks-on-entry
game: riftbound
question: Sett, Brawler has 4 Might and buffs himself when played. Does he trigger Relentless Storm?
asked_as:
  - does a unit that becomes mighty from its play effect count as playing a mighty unit
  - does the Volibear legend trigger when a battlefield bonus or assault makes the played unit mighty
answer: No. The legend looks at him as he is played, and his buff comes later, from a trigger.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/4959
  authority: community
rules: {edition: "1.5", cites: [383.3, 383.4.a]}
tags: [common mistake]
board:
  A:
    legend: Relentless Storm as storm
    hand: [Sett Brawler as sett]
sequence:
  - do: [A plays sett, settle]
    expect:
      sett: {might: 5}
      storm: {exhausted: false}
      events: {ability_triggered: 1}
nuances:
  - text: A bonus that is there as he enters does count, such as Trifarian War Camp's.
    board:
      battlefields: {left: Trifarian War Camp}
      A:
        legend: Relentless Storm as storm
        hand: [Vanguard Sergeant as sergeant]
        left: [{might: 1}]
    sequence:
      - choices: [A accepts for storm]
        do: [A plays sergeant to left, settle]
        expect:
          storm: {exhausted: true}
