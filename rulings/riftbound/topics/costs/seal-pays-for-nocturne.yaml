id: seal-pays-for-nocturne
game: riftbound
question: >-
  Stacked Deck shows me Nocturne, Horrifying. Can a Seal pay for him, or must the Power be there
  already?
answer: A Seal can pay. You may add resources whenever a payment is due.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/faq#27dccb94cf7d22d0
  authority: community
rules: {edition: "1.5", cites: [430.3, 357.1.a]}
board:
  A:
    hand: [Stacked Deck as stacked]
    base: [Seal of Discord as seal, Energy Conduit as conduit]
    deck: [Nocturne Horrifying as nocturne, {card: blank, count: 4}]
    runes: []
sequence:
  - do: A plays stacked paying with conduit
    expect:
      A: {power: 0}
      seal: {exhausted: false}
  - choices: [A accepts, A accepts]
    do: settle
    expect:
      nocturne: {at: base}
      seal: {exhausted: true}
