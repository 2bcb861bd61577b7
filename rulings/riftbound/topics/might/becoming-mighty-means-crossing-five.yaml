id: becoming-mighty-means-crossing-five
game: riftbound
question: My unit already has 5 Might and gets more. Does it become Mighty again for Grand Duelist?
asked_as:
  - does a unit that is already mighty become mighty again
  - what does becomes mighty mean
  - does pumping a 5 might unit trigger becomes mighty
  - does pumping a unit that is already mighty trigger becomes mighty
answer: No. A unit becomes Mighty only as it goes from under 5 Might to 5 or more.
source:
  name: Riftbound Core Rules, example to rule 709
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
rules: {edition: "1.4", cites: [709, 710]}
tags: [mighty, becomes mighty, threshold]
board:
  A:
    legend: Grand Duelist
    hand: [Combat Experience]
    base: [{might: 5, as: brute}, {might: 4, as: squire}]
sequence:
  - text: Going from 5 to 6 triggers nothing.
    do: [A plays Combat Experience on brute, settle]
    expect:
      brute: {might: 6}
      events: {ability_triggered: 0}
nuances:
  - text: Going from 4 to 5 does.
    sequence:
      - choices: [A accepts for Grand Duelist]
        do: [A plays Combat Experience on squire, settle]
        expect:
          squire: {might: 5}
          events: {rune_channeled: 1}
