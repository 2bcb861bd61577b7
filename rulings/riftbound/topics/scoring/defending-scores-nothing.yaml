id: defending-scores-nothing
game: riftbound
question: >-
  My only defender leaves my battlefield, comes back in the same combat, and wins. Do I conquer it?
asked_as:
  - do I get a point for winning a defense
  - does successfully defending count as conquering
  - do I lose control during combat if my units leave
  - can I reconquer my own battlefield in the same showdown
  - do I get a point for successfully defending my battlefield
  - I move my defender out and back into the same showdown and win, do I score
answer: >-
  No. Control cannot change while the combat runs, so you never lost the battlefield, and keeping it
  scores nothing.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/2140
  authority: community
rules: {edition: "1.5", cites: [190.4.b, 468.5, 471.1]}
board:
  A:
    base: [{might: 2, as: attacker}]
  B:
    hand: [Ride the Wind as out, Ride the Wind as back]
    left: [{might: 4, as: guard}]
sequence:
  - do: [A moves attacker to left, A passes, B plays out on guard to base, resolve]
    expect:
      left: {controller: B}
  - do: [A passes, B plays back on guard to left, settle]
    expect:
      attacker: {at: trash}
      B: {points: 0}
      events: {battlefield_conquered: 0}
