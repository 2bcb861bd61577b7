id: no-action-after-aurora
game: riftbound
question: Dazzling Aurora gives me a large unit as my turn ends. Can I then play Challenge with it?
answer: >-
  No, unless the unit starts a showdown. Your Main Phase is over, and a chain allows only Reactions.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/faq#3d2eb421b30a5c5e
  authority: community
rules: {edition: "1.5", cites: [335, 309.1.a]}
board:
  A:
    hand: [Challenge]
    base: [Dazzling Aurora, {might: 1, as: pawn}]
    deck: [Riptide Rex as rex, {card: blank, count: 3}]
  B:
    left: [{might: 9, as: foe}]
sequence:
  - do: [A ends the turn, resolve]
    expect:
      rex: {at: base}
      game: {chain: [rex], priority: A}
  - refused: A plays Challenge on rex and foe
    because: timing
nuances:
  - text: Earlier in the turn you could have played it, with a unit that you had then.
    sequence:
      - do: [A plays Challenge on pawn and foe, resolve]
        expect:
          foe: {damage: 1}
  - text: If it is Deadbloom Predator and starts a combat, you can play Actions in that showdown.
    board:
      A:
        hand: [Challenge]
        base: [Dazzling Aurora]
        deck: [Deadbloom Predator as predator, blank]
      B:
        left: [{might: 3, as: foe}]
    sequence:
      - choices: [A chooses left]
        do: [A ends the turn, resolve, A plays Challenge on predator and foe, resolve]
        expect:
          foe: {at: trash}
          game: {turn: A, combat: left}
