id: no-limit-on-activations
game: riftbound
question: Can I use an activated ability more than once in a turn?
asked_as:
  - how many times can I use an ability
  - can I use my legend twice if I ready it
  - do repeated might bonuses stack
  - can I activate the same ability multiple times in one turn
answer: Yes, as often as you can pay for it, unless it says "once each turn". The effects add up.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/1477
  authority: community
rules: {edition: "1.5", cites: [377.1, 316.5, 377.3]}
board:
  A:
    legend: Blind Monk as monk
    base: [{card: Sett Brawler, as: sett, buffs: 1}]
sequence:
  - do: [A activates sett, resolve, A activates monk on sett, resolve, A activates sett, resolve]
    expect:
      sett: {might: 12}
