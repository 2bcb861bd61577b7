id: kayn-is-safe-for-the-turn
game: riftbound
question: Once Kayn, Unleashed has moved twice, how long does he take no damage?
answer: For the rest of that turn, from any source. He can still be killed outright.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/7413
  authority: community
rules: {edition: "1.5", cites: [364.3.a, 467.2.c.10]}
board:
  A:
    hand: [Ride the Wind]
    base: [Kayn Unleashed as kayn]
  B:
    hand: [Final Spark]
    right: [{might: 9, as: giant}]
sequence:
  - do: [A plays Ride the Wind on kayn to left, settle, A moves kayn to right, settle]
    expect:
      kayn: {at: base}
  - do: [A ends the turn, B plays Final Spark on kayn, resolve]
    expect:
      kayn: {at: trash}
nuances:
  - text: After his second move a spell deals him no damage, but one that says "kill" works.
    board:
      A:
        hand: [Ride the Wind]
        base: [Kayn Unleashed as kayn]
      B:
        hand: [Final Spark, Hidden Blade]
        right: [{might: 9, as: giant}]
    sequence:
      - do: [A plays Ride the Wind on kayn to left, settle, A moves kayn to right]
      - do: [A passes, B plays Final Spark on kayn, resolve]
        expect:
          kayn: {at: right, damage: 0}
      - do: [A passes, B plays Hidden Blade on kayn, resolve]
        expect:
          kayn: {at: trash}
