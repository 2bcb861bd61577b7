id: barrage-kills-hourglass-and-unit
game: riftbound
question: >-
  A repeated Rocket Barrage deals lethal damage to my unit and then kills my Zhonya's Hourglass. Is
  the unit saved?
answer: >-
  No, in either order. It would die only in the cleanup after the whole spell, and the Hourglass is
  gone by then.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/8951
  authority: community
rules: {edition: "1.5", cites: [321, 820.1.d.1]}
board:
  A:
    hand: [Rocket Barrage as barrage]
  B:
    base: [{might: 4, as: victim}, Zhonya's Hourglass as hourglass]
sequence:
  - do: [A plays barrage with repeat and damage and kill on victim then hourglass, settle]
    expect:
      victim: {at: trash}
      hourglass: {at: trash}
nuances:
  - text: If the Hourglass is left alone, it saves the unit.
    sequence:
      - do: [A plays barrage with damage on victim, settle]
        expect:
          victim: {at: base}
          hourglass: {at: trash}
  - text: Killing the Hourglass first comes to the same.
    sequence:
      - do: [A plays barrage with repeat and kill and damage on hourglass then victim, settle]
        expect:
          victim: {at: trash}
          hourglass: {at: trash}
