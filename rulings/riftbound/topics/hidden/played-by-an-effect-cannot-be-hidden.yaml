id: played-by-an-effect-cannot-be-hidden
game: riftbound
question: Void Burrower reveals a card with Hidden. Can I hide it in place of playing it?
asked_as:
  - can I hide a card that an effect lets me play from the trash or deck
answer: >-
  No. The ability lets you play it, and hiding is a different action, from your hand or Champion
  Zone.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/9225
  authority: community
rules: {edition: "1.5", cites: [811.1.c.1, 811.1.b, 420.3]}
board:
  A:
    legend: Void Burrower as reksai
    runes: [{card: mind, count: 4}]
    base: [{might: 2, as: scout}]
    deck: [Consult the Past as consult, {card: blank, count: 4}]
sequence:
  - choices: [A accepts for reksai, A chooses consult]
    do: [A moves scout to left, settle]
    expect:
      consult: {at: trash}
      A: {ready_runes: 0, hand: 2}
      events: {card_hidden: 0}
