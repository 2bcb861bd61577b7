id: replayed-unit-triggers-again
game: riftbound
question: An effect banishes my unit and plays it again. Does its "when you play me" trigger?
asked_as:
  - do play effects trigger when a unit is played from the trash or deck
  - does blinking retrigger on play abilities
  - does a unit played for free get its play effect
  - does moving a unit trigger when you play me
  - does a unit put into play by a gear or spell count as played
answer: Yes. A unit that an effect plays is played like any other, from whatever zone.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/11911
  authority: community
rules: {edition: "1.5", cites: [420.3, 383.4.a]}
board:
  A:
    hand: [Portal Rescue]
    left: [Lecturing Yordle as yordle]
sequence:
  - do: [A plays Portal Rescue on yordle, settle]
    expect:
      A: {hand: 1}
      yordle: {at: base, exhausted: true}
