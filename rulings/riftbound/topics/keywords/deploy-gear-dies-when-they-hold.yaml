id: deploy-gear-dies-when-they-hold
game: riftbound
question: >-
  Can I play a gear with Deploy to a battlefield that my opponent controls, and how long does it
  stay?
asked_as:
  - where can deploy gear be played
  - does deploy gear get recalled
  - does deploy gear die when the opponent conquers
  - does deploying contest a battlefield
  - can I play deploy gear to my base
answer: >-
  Yes, to any battlefield. It contests nothing and is not recalled, but it is killed when an
  opponent holds there.
source:
  name: "Core Rules: Radiance Patch Notes"
  url: https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [830, 830.1.b]}
board:
  A:
    hand: [Banner of Conquest as banner]
  B:
    left: [{might: 2}]
sequence:
  - refused: A plays banner to base
    because: place
    do: A plays banner to left
    expect:
      banner: {at: left}
      left: {controller: B, contested: false}
  - do: [A ends the turn, settle]
    expect:
      banner: {at: trash}
      B: {points: 1}
nuances:
  - text: An opponent who conquers there does not kill it.
    board:
      turn: B
      A:
        left: [Banner of Conquest as banner]
      B:
        base: [{might: 2, as: raider}]
    sequence:
      - do: [B moves raider to left, settle]
        expect:
          left: {controller: B}
          banner: {at: left}
  - text: An effect that moves gear can take it to another battlefield.
    board:
      A:
        hand: ["Command: Attack as command"]
        left: [Banner of Conquest as banner]
    sequence:
      - do: [A plays command with move on banner to right, settle]
        expect:
          banner: {at: right}
