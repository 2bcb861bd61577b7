id: plain-spell-only-on-your-turn
game: riftbound
question: >-
  Can I play a spell with neither Action nor Reaction in a showdown, or on my opponent's turn?
asked_as:
  - when can I play a normal spell
  - what speed is a spell with no keyword
  - can I play a unit during a showdown
  - can a spell without action be played during combat
  - does a cost reduction let me play a unit on my opponent's turn
answer: No. It can be played only in your own Main Phase, with no chain and no showdown.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/12079
  authority: community
rules: {edition: "1.5", cites: [310.1.a, 308.1.a, 811.6]}
board:
  A:
    hand: [Vengeance as mine]
    base: [{might: 3, as: attacker}]
  B:
    hand: [Vengeance as theirs]
    left: [{might: 3, as: guard}]
sequence:
  - do: A moves attacker to left
  - refused: A plays mine on guard
    because: timing
    do: A passes
  - refused: B plays theirs on attacker
    because: timing
nuances:
  - text: Before you move in, it is fine.
    sequence:
      - do: [A plays mine on guard, resolve]
        expect:
          guard: {at: trash}
  - text: A spell that is played from facedown has Reaction, whatever is printed on it.
    board:
      A:
        base: [{might: 3, as: attacker}]
      B:
        left: [{might: 3}, {card: Hostile Takeover, as: takeover, facedown: true}]
    sequence:
      - do: [A moves attacker to left, A passes, B plays takeover on attacker]
        expect:
          game: {chain: [takeover]}
