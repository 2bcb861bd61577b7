id: boss-decided-before-the-draw
game: riftbound
question: >-
  I play Hidden Blade on my own buffed unit. Can I see the 2 cards before deciding whether The Boss
  saves it?
answer: >-
  No. The Boss replaces the kill, which comes first. You draw 2 afterwards, even if it was saved.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/faq#d52362b5cf103b3c
  authority: community
restates: 41da84b4d0e9a9d2
rules: {edition: "1.4", cites: [370.1.b, 371.2, 359.3.e.14.a]}
tags: [Sett legend, draw 2, order]
board:
  A:
    legend: The Boss
    hand: [Hidden Blade]
    left: [{might: 3, as: brawler, buffs: 1}]
sequence:
  - choices: [A accepts for The Boss]
    do: [A plays Hidden Blade on brawler, resolve]
    expect:
      brawler: {at: base, buffs: 0}
      A: {hand: 2}
nuances:
  - text: Decline, and the unit is in your trash before you draw, so a burn out shuffles it in.
    board:
      A:
        legend: The Boss
        hand: [Hidden Blade]
        left: [{might: 3, as: brawler, buffs: 1}]
        deck: [blank]
    sequence:
      - choices: [A declines for The Boss]
        do: [A plays Hidden Blade on brawler, resolve]
        expect:
          brawler: {at: hand}
