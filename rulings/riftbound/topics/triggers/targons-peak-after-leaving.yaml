id: targons-peak-after-leaving
game: riftbound
question: >-
  I conquer Targon's Peak and then leave it. Do I still ready 2 runes at the end of the turn?
asked_as:
  - does a delayed end of turn trigger still happen after I lose or replace the battlefield
answer: >-
  Yes. The conquer sets up a delayed trigger, which does not ask who controls the Peak by then.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/10183
  authority: community
rules: {edition: "1.5", cites: [393, 392]}
board:
  battlefields: {left: Targon's Peak}
  A:
    hand: [Flash]
    base: [{might: 2, as: scout}]
    runes: [{card: chaos, count: 2}]
sequence:
  - do: [A moves scout to left, settle, A plays Flash on scout, settle]
    expect:
      left: {controller: none}
      A: {ready_runes: 0}
  - choices: A chooses chaos and chaos
    do: [A ends the turn, settle]
    expect:
      A: {ready_runes: 2}
