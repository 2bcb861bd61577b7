id: me-is-not-a-choice
game: riftbound
question: Does an ability that says "give me" choose its own unit?
asked_as:
  - does a unit target itself
  - does a self buff trigger when you choose a friendly unit
  - can an ability on itself be countered as choosing a unit
  - do I, me and my in card text target
answer: No. There is no choice to make, so nothing is targeted.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/3999
  authority: community
rules: {edition: "1.5", cites: [377.3, 355.10.d, 383.4.b.3]}
board:
  A:
    legend: Blade Dancer
    hand: [Cleave]
    base: [{card: Sett Brawler, as: sett, buffs: 1}]
sequence:
  - do: A activates sett
    expect:
      game: {chain: 1}
      events: {target_chosen: 0}
  - do: resolve
    expect:
      sett: {might: 8}
nuances:
  - text: A spell that targets him does trigger Blade Dancer.
    sequence:
      - choices: [A accepts]
        do: A plays Cleave on sett
        expect:
          game: {chain: 2}
