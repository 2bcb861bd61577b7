id: aurora-with-no-units-left
game: riftbound
question: Dazzling Aurora triggers with no unit left in my deck. Do I burn out?
asked_as:
  - does revealing or looking at more cards than my deck has cause burn out
  - do I burn out as soon as my deck is empty
  - do I burn out if I must reveal or look at 5 cards with fewer in my deck
answer: No. Revealing never burns you out. You reveal the whole deck, play nothing and recycle it.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/9053
  authority: community
rules: {edition: "1.5", cites: [432.1.c, 425.1.a.2]}
board:
  A:
    base: [Dazzling Aurora]
    deck: [Cleave, Gust]
sequence:
  - do: [A ends the turn, settle]
    expect:
      B: {points: 0}
      A: {deck: 2}
      events: {card_revealed: 2, burned_out: 0}
