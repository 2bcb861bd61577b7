id: smaller-side-still-deals-damage
game: riftbound
question: My defenders have far less Might than the attackers. Do they still kill anything?
asked_as:
  - how does combat damage work with several attackers and defenders
  - do both players assign damage
answer: >-
  Yes. Both sides assign their whole Might, and all the damage is dealt together. The smaller side
  picks its victims like the larger.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/1841
  authority: community
rules: {edition: "1.5", cites: [467.2.c, 467.2.d]}
board:
  A:
    base: [{might: 9, as: giant}, {might: 3, as: squire}, {might: 2, as: page}]
  B:
    left: [{might: 5, as: guard}]
sequence:
  - choices: B assigns 3 to squire and 2 to page
    do: [A moves giant and squire and page to left, settle]
    expect:
      guard: {at: trash}
      squire: {at: trash}
      page: {at: trash}
      left: {controller: A}
