id: watcher-then-defending-alone
game: riftbound
question: >-
  Thousand-Tailed Watcher shrinks my lone Stalwart Poro, which then defends with Wuju Bladesman as
  my legend. What is its Might?
answer: >-
  It has 4. The Watcher could take off only 1, and that amount stays fixed. Shield adds 1 and the
  legend adds 2.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/faq#f6847d29d37c93d9
  authority: community
restates: 331aa3c7486227ff
rules: {edition: "1.4", cites: [477.3.b, 814]}
tags: [minimum, Shield, Master Yi, snapshot]
board:
  A:
    hand: [Thousand-Tailed Watcher as watcher]
    base: [{might: 3, as: attacker}]
  B:
    legend: Wuju Bladesman - Starter
    left: [Stalwart Poro as poro]
sequence:
  - do: [A plays watcher, settle]
    expect:
      poro: {might: 1}
  - do: A moves attacker to left
    expect:
      poro: {might: 4}
