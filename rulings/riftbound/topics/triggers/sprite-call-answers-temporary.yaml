id: sprite-call-answers-temporary
game: riftbound
question: >-
  A Sprite is my only unit at a battlefield, and is about to die to Temporary. Can I respond with
  a hidden Sprite Call and still score the hold?
asked_as:
  - can I respond to temporary
  - can I replace a dying temporary unit and still hold
  - I have a sprite and a hidden card at a battlefield, can I flip it at the start of my turn before the token dies
answer: >-
  Yes. The new Sprite arrives, the old one dies, and you score the hold. The new Sprite lasts until
  the start of your own next turn.
source: {name: RiftJudge FAQ, authority: community}
restates: [43e9778dfdec6506, 8e63bea0ae8e2521]
rules: {edition: "1.4", cites: [816.1.b, 811.1.d.3, 315.2.b.2, 825]}
tags: [temporary, token, hold, hidden, beginning phase]
board:
  turn: B
  A:
    left: [Sprite as old sprite, {card: Sprite Call, facedown: true}]
sequence:
  - text: A's turn begins, and Temporary triggers before any scoring.
    do: B ends the turn
    expect:
      A: {points: 0}
      game: {turn: A, chain: [old sprite], priority: A}
  - text: A responds with Sprite Call, and a new Sprite enters at that battlefield.
    do: [A plays Sprite Call, resolve]
    expect:
      new Sprite: {at: left}
      old sprite: {at: left}
      A: {units: 2, points: 0}
  - text: Temporary kills the old Sprite. The new one holds the battlefield, and A scores.
    do: resolve
    expect:
      old sprite: {at: gone}
      new Sprite: {at: left}
      A: {points: 1}
      events: {unit_died: 1, battlefield_held: 1}
  - text: The new Sprite lasts through this turn and the opponent's.
    do: [A ends the turn, settle]
    expect:
      new Sprite: {at: left}
      game: {turn: B}
  - text: It dies as A's next turn begins, too early to hold again.
    do: [B ends the turn, settle]
    expect:
      A: {units: 0, points: 1}
      events: {unit_died: 1}
nuances:
  - text: The old Sprite dies because a uniqueness rule allows only one.
    sequence:
      - do: [B ends the turn, A plays Sprite Call, resolve]
        expect:
          A: {units: 1}
    correction:
      answer: >-
        No rule limits you to one Sprite. Both Sprites are there until Temporary kills the old one.
      sequence:
        - do: [B ends the turn, A plays Sprite Call, resolve]
          expect:
            A: {units: 2}
            game: {chain: [old sprite]}
        - do: resolve
          expect:
            A: {units: 1}
  - text: The new Sprite lasts only until the very next turn begins.
    sequence:
      - do: [B ends the turn, A plays Sprite Call, settle, A ends the turn, settle]
        expect:
          A: {units: 0}
    correction:
      answer: Temporary waits for its controller's turn, so the Sprite is there for the opponent's.
      sequence:
        - do: [B ends the turn, A plays Sprite Call, settle, A ends the turn, settle]
          expect:
            A: {units: 1}
            game: {turn: B}
